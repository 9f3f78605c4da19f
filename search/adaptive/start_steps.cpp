#include "search/adaptive/start_steps.hpp"

#include <algorithm>

#include "engine/model/piles.hpp"
#include "engine/model/product.hpp"
#include "engine/model/split.hpp"
#include "search/adaptive/dead_end.hpp"
#include "search/adaptive/simplicity.hpp"
#include "search/adaptive/slack_search.hpp"
#include "search/bounds/counting.hpp"
#include "search/bounds/inseparable.hpp"
#include "search/driver/guide.hpp"

namespace assay {
namespace {

using Moves = Tactic::Moves;

// No limit ends a round of the complete search, so a tactic that comes before one gets more steps
// the longer that round threatens to take.
void propose(Round& round, const Tactic& tactic, Count patience = 1) {
  const Position& position = round.position();
  const bool named = names_fakes(position.goal);
  const Count cases = position.cases();
  const bool easy =
      cases <= tuning::kClassroomCases || (named && position.most_fakes() <= tuning::kFewFakes);
  if (easy && is_classic(position) && !round.settings().always_use_slack) return;
  const std::uint64_t threat = named ? multiply(cases, tuning::kStepsPerLeaf / 4)
                                     : tuning::steps_of_a_loose_round(round.budget);
  const std::uint64_t steps = tuning::scaled(
      easy ? tuning::kMostFirstSlackSteps : std::min(threat, tuning::kMostFirstSlackSteps),
      round.effort);
  round.attempts.push_back(
      {std::min(multiply(steps, patience), round.context.most_steps()),
       [&round, tactic](StepMeter& meter, const Context& piece) {
         return Result(search_with_slack(round.position(), round.budget, tactic, meter, piece));
       }});
}

bool has_few_fakes(const Position& position) {
  return position.most_fakes() * tuning::kCoinsOfABisectedFake <= position.suspects();
}

bool has_room_to_weigh_simply(const Round& round) {
  return round.uses(Idea::simple_weighings) && (!names_fakes(round.position().goal) ||
                                                round.budget > least_by_counting(round.position()));
}

}  // namespace

Result find_inseparable_cases(Round& round) {
  return by_bound<Idea::inseparable>(round.position(), round.settings(),
                                     [&] { return inseparable(round.position()); });
}

// The step before has the whole answer, where it applies.
Result look_for_a_dead_end(Round& round) {
  if (round.uses(Idea::inseparable)) return {};
  return by_bound<Idea::dead_ends>(round.position(), round.settings(), [&] {
    const Budget past_counting = round.budget - least_by_counting(round.position());
    return find_dead_end(multiplied_out(*round.start), tuning::steps_to_a_dead_end(past_counting))
        .has_value();
  });
}

// Here counting ignores its switch, as it gives the verdict its reason.
Result count_the_answers(Round& round) {
  return by_counting(round.position(), round.budget, kDefaultSettings);
}

// Under piles, and with many fakes to name, it is too dear to compare the branches of weighings.
std::optional<Win> weigh_greedily(Round& round) {
  const Position& position = round.position();
  const auto play = [&](Moves moves) {
    StepMeter meter;
    return search_with_slack(position, round.budget, {moves}, meter, round.context);
  };
  if (round.uses(Idea::forcing) && position.instrument.truth)
    if (std::optional<Win> win = play(Moves::forcing)) return win;
  if (round.uses(Idea::bisection) && has_few_fakes(position) && one_answer_a_case(position.goal) &&
      position.cases() > (names_fakes(position.goal) ? tuning::kMostCasesOfABlock : 0))
    return play(Moves::bisection);
  const bool sorts_many = names_fakes(position.goal) && !has_few_fakes(position) &&
                          keeps(position, needs::kAllPremises);
  return play(sorts_many || position.form() == AnswerForm::piles ? Moves::fewest_patterns
                                                                 : Moves::greedy);
}

// It wastes a weighing or so on each fake.
void bisect_the_classes(Round& round) {
  if (has_few_fakes(round.position()) || round.settings().always_use_slack)
    propose(round, {Moves::bisection});
}

void force_the_truth(Round& round) {
  if (round.position().instrument.truth) propose(round, {Moves::forcing});
}

// With many fakes, a search for piles is slow wherever there are none. This one never makes it.
// Whole parts match in size when a pan has about a half, a third or a quarter of the coins.
void weigh_for_piles(Round& round) {
  const Position& position = round.position();
  if (round.budget == 0 || position.goal != Goal::unequal || position.sizes.empty() ||
      (position.cases() <= tuning::kClassroomCases && !round.settings().always_use_slack))
    return;
  const auto run = [&position](StepMeter& meter, const Context&) -> Result {
    const std::size_t largest = std::ranges::max_element(position.sizes) - position.sizes.begin();
    Placement placement(position.sizes.size());
    const auto settles = [&](Outcome outcome) {
      const Position branch = split(position, placement, outcome).position;
      return branch.patterns.empty() || has_plain_piles(branch);
    };
    for (const Coins away : {0, 1, -1, 2, -2}) {
      for (const Coins share : {2, 3, 4}) {
        const Coins pan = position.sizes[largest] / share + away;
        placement[largest] = {pan, pan};
        if (!legal(position, placement)) continue;
        meter.spend(
            static_cast<std::uint64_t>(std::min(1e9, rough_refinements(position, placement))));
        if (!settles(Outcome::balanced) || !settles(Outcome::left_lighter) ||
            !settles(Outcome::left_heavier))
          continue;
        const auto guide = std::make_shared<Guide>();
        guide->record(position, {guide->weighings = 1, placement});
        return Win(guide);
      }
    }
    return {};
  };
  round.attempts.push_back({tuning::kStepsForPlainPiles, run});
}

void forget_and_halve(Round& round) {
  if (!is_classic(round.position())) propose(round, {Moves::halves});
}

// Few heaps in all, and few coins left over. Each round allows a few more.
void weigh_heaps(Round& round) {
  const Position& position = round.position();
  if (is_classic(position) && (position.goal != Goal::direction || position.ballast > 0 ||
                               position.most_fakes() > tuning::kMostFakesInClassicHeaps))
    return;
  const Coins coins = position.suspects();
  const Coins most =
      is_classic(position) ? tuning::kMostClassicHeaps : tuning::most_heaps(round.effort);
  for (const bool exact : {true, false}) {
    for (Coins heaps = 2; heaps <= most && 2 * heaps <= coins; ++heaps) {
      const Coins heap = coins / heaps;
      Coins rest = 0;
      for (const Coins size : position.sizes) rest += size % heap;
      const bool large = heap >= tuning::kCoinsOfALargeHeap;
      if (rest != coins % heaps || exact != (rest == 0) ||
          (!large && (!exact || is_classic(position))))
        continue;
      if (heaps + rest <= tuning::most_heaps(round.effort) + 1)
        propose(
            round,
            {.moves = Moves::heaps, .heap = heap, .depth = tuning::depth_of_heaps(round.effort)});
    }
  }
}

// The simple weighings try blocks too.
void sort_in_blocks(Round& round) {
  if (!has_room_to_weigh_simply(round)) propose(round, {Moves::none});
}

void weigh_simply(Round& round) {
  if (!has_room_to_weigh_simply(round)) return;
  const bool named = names_fakes(round.position().goal);
  const int effort = round.effort;
  if (effort == 0) propose(round, {Moves::fewest_patterns});
  propose(round,
          {named || effort % 2 == 1 ? Moves::fewest_answers : Moves::fewest_cases, 2 + effort});
  if (effort == 0 && !named) propose(round, {Moves::fewest_answers});
  if (effort == 0) propose(round, {Moves::fewest_cases});
}

void weigh_piles(Round& round) {
  const int piles = round.budget + round.effort;
  const bool few = round.position().suspects() >= tuning::kCoinsOfAPile * piles;
  if (round.effort == 0 || !(few || round.settings().always_use_slack)) return;
  for (std::size_t share = 0; share < tuning::kSharesOfPiles; ++share)
    propose(round, {Moves::piles, piles, share}, tuning::kPatienceWithPiles);
}

// Its guide has no advice, as the table tells how to win.
Result search_the_start(Round& round) {
  round.context.restart_progress();
  Result result = decide(round.position(), round.budget, round.effort, round.context);
  if (!result.won()) return result;
  const auto guide = std::make_shared<Guide>();
  guide->weighings = round.budget;
  return Win(guide);
}

}  // namespace assay
