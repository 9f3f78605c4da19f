#include "search/adaptive/start_steps.hpp"

#include <algorithm>

#include "engine/model/product.hpp"
#include "search/adaptive/dead_end.hpp"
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
      {multiply(steps, patience), [&round, tactic](StepMeter& meter, const Context& piece) {
         return Result(search_with_slack(round.position(), round.budget, tactic, meter, piece));
       }});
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

void forget_and_halve(Round& round) {
  if (!is_classic(round.position())) propose(round, {Moves::halves});
}

// Of each size that divides all classes, into few heaps in all. Each round allows a few more.
void weigh_heaps(Round& round) {
  const Position& position = round.position();
  if (is_classic(position)) return;
  const Coins coins = position.suspects();
  for (Coins heaps = 2; heaps <= tuning::most_heaps(round.effort) && heaps < coins; ++heaps) {
    const auto divides = [&](Coins size) { return size % (coins / heaps) == 0; };
    if (coins % heaps == 0 && std::ranges::all_of(position.sizes, divides))
      propose(round, {.moves = Moves::heaps, .heap = coins / heaps});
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
