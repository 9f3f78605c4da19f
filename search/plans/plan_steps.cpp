#include "search/plans/plan_steps.hpp"

#include <algorithm>
#include <array>

#include "assay/stop.hpp"
#include "assay/strategy.hpp"
#include "engine/base/hash.hpp"
#include "search/adaptive/guided_strategy.hpp"
#include "search/bounds/counting.hpp"
#include "search/bounds/parity.hpp"
#include "search/driver/guide.hpp"
#include "search/plans/as_a_guide.hpp"
#include "search/plans/by_weighing/exhaust.hpp"
#include "search/plans/by_weighing/greedy.hpp"
#include "search/plans/by_word/anneal.hpp"
#include "search/plans/by_word/capped_counts.hpp"
#include "search/plans/by_word/decoding_table.hpp"
#include "search/plans/by_word/one_fake.hpp"
#include "search/plans/by_word/symmetric_plans.hpp"
#include "search/plans/by_word/word_counts.hpp"

namespace assay::plans {

struct Notes {
  explicit Notes(const Round& round)
      : seed(round.context.search().options.seed),
        partials(is_classic(round.position()) ? PartialPatterns::of(round.position())
                                              : std::nullopt),
        exhaustion(*round.start, round.budget) {}

  std::uint64_t next_seed() { return seed = scramble(seed + 1); }

  std::uint64_t seed;
  std::optional<PartialPatterns> partials;
  Exhaustion exhaustion;
  std::optional<ListedCases> listed{};                 // once annealing has asked for them
  std::array<bool, kMaxCappedLength + 1> too_short{};  // by length: no plan has it
};

namespace {

Notes& notes_of(Round& round) {
  if (!round.notes) round.notes = std::make_shared<Notes>(round);
  return *round.notes;
}

std::uint64_t steps_of(const Round& round) {
  return tuning::scaled(round.settings().first_plan_steps, round.effort);
}

// By the upper end of an interval, which wants this very budget, and soon.
bool is_pressed(const Round& round) { return round.context.most_steps() < kHuge; }

std::uint64_t steps_to_anneal(const Round& round) {
  if (is_pressed(round)) return round.context.most_steps() / 2;
  if (round.budget > least_by_counting(round.position()))
    return tuning::kShareOfAnnealing * steps_of(round);
  return steps_of(round) / (round.uses(Idea::symmetric_plans) ? tuning::kTightSharesOfSymmetry : 1);
}

// Once a round can afford to list them.
const std::optional<ListedCases>& listed_cases(Round& round) {
  std::optional<ListedCases>& listed = notes_of(round).listed;
  if (!listed && round.uses(Idea::annealing) &&
      multiply(round.position().cases(), tuning::kStepsToListACase) <= steps_to_anneal(round))
    listed = ListedCases::of(round.position());
  return listed;
}

bool too_many_words(const Position& position) {
  return names_fakes(position.goal) && position.suspects() > kMaxPlanCoins;
}

// A search that proves nothing by failing. It is given a seed and its meter.
template <class Find>
void propose_a_finder(Round& round, std::uint64_t steps, Find find) {
  round.attempts.push_back(
      {steps, [find, seed = notes_of(round).next_seed()](StepMeter& meter, const Context&) {
         return Result(std::optional<Win>(find(seed, meter)));
       }});
}

// Adds the different weighings of a strategy to `plan`, while they are within the budget.
bool gather(const Node& node, Budget budget, StepMeter& meter, Plan& plan) {
  if (node.leaf()) return true;
  meter.spend(100 + node.knowledge().position().patterns.size());
  const Weighing& weighing = node.weighing();
  const Weighing swapped{weighing.right, weighing.left};
  if (std::ranges::count(plan, weighing) + std::ranges::count(plan, swapped) == 0)
    plan.push_back(weighing);
  return std::ssize(plan) <= budget &&
         std::ranges::all_of(node.knowledge().outcomes(), [&](Outcome outcome) {
           const std::optional<Node> child = node.child(outcome);
           return !child || gather(*child, budget, meter, plan);
         });
}

}  // namespace

Result check_the_parity(Round& round) {
  return by_bound<Idea::parity>(round.position(), round.settings(),
                                [&] { return fails_by_parity(round.position(), round.budget); });
}

Result check_the_load(Round& round) {
  return by_bound<Idea::one_fake_words>(round.position(), round.settings(), [&] {
    const std::optional<OneFake> puzzle = OneFake::of(round.position());
    return puzzle && puzzle->overloads_pans(round.budget);
  });
}

// The two shortest lengths that may do, and then the whole budget.
void deal_words(Round& round) {
  const std::optional<OneFake> puzzle = OneFake::of(round.position());
  if (!puzzle || too_many_words(round.position())) return;
  for (Budget length = 1; length <= round.budget; ++length) {
    if (puzzle->overloads_pans(length) || fails_by_parity(round.position(), length)) continue;
    if (round.attempts.size() >= 4 && length < round.budget) continue;
    for (const bool spare_one : {true, false}) {
      propose_a_finder(round, kHuge, [=, &round](std::uint64_t seed, StepMeter& meter) {
        return puzzle->deal(*round.start, length, spare_one, seed, meter);
      });
    }
  }
}

// Made 2L + 1 times, a weighing outvotes L lies.
std::optional<Win> repeat_a_plan(Round& round) {
  const int times = 2 * round.position().most_lies() + 1;
  if (times == 1) return std::nullopt;
  const Knowledge truthful = without_lies(*round.start);
  if (exceeds_bound(truthful.position(), round.budget / times)) return std::nullopt;
  Round shorter{round.context, Section::some_plan, round.budget / times, round.effort, &truthful};
  const Result result = run(shorter);
  const Plan* once = result.won_by<Plan>();
  if (!once) return std::nullopt;
  Plan plan;
  for (int time = 0; time < times; ++time) plan.insert(plan.end(), once->begin(), once->end());
  return plan;
}

// One attempt for each length that is still open. Only that of the whole budget can refute it.
void try_all_shapes(Round& round) {
  Notes& notes = notes_of(round);
  Budget length = kMaxCappedLength;
  while (length > 0 && !notes.too_short[length]) --length;
  while (++length <= round.budget && notes.partials &&
         has_few_capped_counts(round.position(), length)) {
    round.attempts.push_back({steps_of(round), [&, length](StepMeter& meter, const Context&) {
                                Result result = plan_by_capped_counts(*round.start, *notes.partials,
                                                                      length, meter);
                                notes.too_short[length] = result.lost();
                                return result.lost() && length < round.budget ? Result() : result;
                              }});
  }
}

// A long plan is slow to anneal and to read, so shorter lengths are tried too, each twice as far
// from the counting bound as the last.
void anneal(Round& round) {
  const Budget least = std::max(1, least_by_counting(round.position()));
  const bool pressed = is_pressed(round);
  const std::uint64_t steps = steps_to_anneal(round);
  const std::optional<ListedCases>& listed = listed_cases(round);
  if (!listed) return;
  for (Budget spare = 1;; spare *= 2) {
    const Budget length =
        least + 2 * spare > round.budget || pressed ? round.budget : least + spare;
    const std::uint64_t seed = scramble(round.context.search().options.seed + steps) + length;
    const auto run = [&round, &listed, length, seed](StepMeter& meter, const Context&) -> Result {
      Plan plan = annealed_plan(*round.start, *listed, length, seed, meter);
      return round.sections.has(Section::some_plan) ? Win(std::move(plan))
                                                    : Win(as_a_guide(*round.start, plan));
    };
    round.attempts.push_back({steps, run});
    if (length == round.budget) return;
  }
}

// Where coins wear out, a strategy must look ahead to its last weighing, as a plan does. And a
// demonstration is a plan.
void anneal_a_strategy(Round& round) {
  if (!keeps(round.position(), {Premise::reusable, Premise::adversary}) &&
      (round.context.aside() || round.effort > 0 || round.settings().always_use_slack))
    anneal(round);
}

// Single coins make few patterns, and a chain of them may be all that a long budget needs.
void plan_greedily(Round& round) {
  const Position& position = round.position();

  const bool roomy = round.budget >= least_by_counting(position) + tuning::kRoomForGreed;
  if (roomy && names_fakes(position.goal) &&
      (is_pressed(round) ? listed_cases(round) : notes_of(round).listed))
    return;  // annealing does better
  const auto with_pans_of = [&](Coins pan) {
    propose_a_finder(round, roomy ? tuning::kShareOfGreed * steps_of(round) : steps_of(round) / 4,
                     [&round, pan](std::uint64_t seed, StepMeter& meter) {
                       for (;; ++seed)
                         if (auto plan = greedy_plan(*round.start, round.budget, pan, seed, meter))
                           return plan;
                     });
  };
  with_pans_of(position.instrument.pan_limit);
  const bool within_reach =
      !names_fakes(position.goal) || position.suspects() <= Coins{2} * round.budget;
  if (roomy && within_reach && position.instrument.pan_limit > 1) with_pans_of(1);
}

// Each round tries twice as many symmetries, each for twice as long.
void plan_by_symmetry(Round& round) {
  const Budget length = std::min(round.budget, DecodingTable::kMaxLength);
  if (!notes_of(round).partials || round.position().suspects() > kMaxOrbitCoins ||
      exceeds_bound(round.position(), length))
    return;
  const std::uint64_t symmetries = 4 << std::min(round.effort, 10);
  for (std::uint64_t drawn = 0; drawn < symmetries; ++drawn) {
    propose_a_finder(round, steps_of(round) / symmetries,
                     [&round, length](std::uint64_t seed, StepMeter& meter) {
                       return symmetric_plan(*round.start, *round.notes->partials, length, seed,
                                             meter);
                     });
  }
}

// Where most outcomes settle the puzzle at once, a strategy may hardly branch. Without lies its
// weighings are a plan, as their outcomes include those of the path that it would take.
std::optional<Win> gather_a_strategy(Round& round) {
  const Result result =
      decide(*round.start, {Section::slack, Section::strategy}, round.budget, round.context, 0);
  const auto* guide = result.won_by<std::shared_ptr<const Guide>>();
  if (!guide) return std::nullopt;
  const Node root(*round.start, guided_strategy(round.context.search(), *guide));
  StepMeter meter(tuning::kMostFirstSlackSteps);
  try {
    if (Plan plan; gather(root, round.budget, meter, plan)) return plan;
  } catch (const CutShort&) {
  } catch (const PositionTooLarge&) {
  }
  return std::nullopt;
}

// A plan is a strategy that ignores its outcomes.
Result refute_every_strategy(Round& round) {
  return by_bound<Idea::adaptive_refutation>(round.position(), round.settings(), [&] {
    return decide(round.position(), round.budget, round.effort / 2, round.context).lost();
  });
}

Result try_all_plans(Round& round) {
  Exhaustion& exhaustion = notes_of(round).exhaustion;
  Result result = exhaustion.resume(2 * steps_of(round), round.context);
  if (result.open() && (too_many_words(round.position()) ||
                        (exhaustion.stuck() && round.effort >= tuning::kRoundsWhenStuck)))
    throw Stopped(StopCause::position_size);
  return result;
}

}  // namespace assay::plans
