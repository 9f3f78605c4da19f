// The plan searches against the oracle, together and each on its own, so that none hides another.
#include <gtest/gtest.h>

#include <algorithm>

#include "assay/solve.hpp"
#include "engine/strategy/walk_plan.hpp"
#include "search/bounds/inseparable.hpp"
#include "search/driver/attempts.hpp"
#include "search/plans/by_weighing/exhaust.hpp"
#include "search/plans/by_weighing/greedy.hpp"
#include "search/plans/by_word/anneal.hpp"
#include "search/plans/by_word/capped_counts.hpp"
#include "search/plans/by_word/one_fake.hpp"
#include "search/plans/by_word/symmetric_plans.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/replay.hpp"

namespace assay::plans {
namespace {

// Calls check(rules, start, budget) on random puzzles that need a weighing, for budgets from 1 up
// to the first with a plan.
template <class Check>
void on_random_puzzles(std::uint64_t seed, int puzzles, Budget most, Check check) {
  std::mt19937_64 random(seed);
  for (int puzzle = 0; puzzle < puzzles; ++puzzle) {
    Rules rules = testing::random_rules(random);
    rules.fixed = true;
    const Knowledge start(rules);
    if (start.settled() || inseparable(start.position())) continue;
    for (Budget budget = 1; budget <= most; ++budget) {
      SCOPED_TRACE(testing::to_options(rules) + " --weighings " + std::to_string(budget));
      const bool feasible = oracle::feasible(rules, budget);
      check(rules, start, budget, feasible);
      if (feasible || ::testing::Test::HasFailure()) break;
    }
  }
}

::testing::AssertionResult plan_replays(const Rules& rules, Budget budget, const Plan& plan) {
  if (std::ssize(plan) > budget) return ::testing::AssertionFailure() << "the plan is too long";
  return testing::replays(rules, budget, Node(Knowledge(rules), follow(plan)));
}

// Nothing only if it is lost.
std::optional<Plan> plan_in(const Result& result) {
  return result.lost() ? std::nullopt : std::optional(std::get<Plan>(result.win()));
}

std::optional<Plan> exhaust_alone(const Knowledge& start, Budget budget) {
  static const Solver solver({.threads = 2});
  Exhaustion exhaustion(start, budget);
  // It starts with so few steps that beginnings are cut short and taken up again.
  for (std::uint64_t steps = 256;; steps *= 4)
    if (const Result result = exhaustion.resume(steps, Context(solver.search())); !result.open())
      return plan_in(result);
}

std::optional<Plan> shapes_alone(const Knowledge& start, Budget budget) {
  StepMeter unlimited;
  return plan_in(plan_by_capped_counts(start, PartialPatterns::of(start.position()).value(), budget,
                                       unlimited));
}

TEST(PlanOracle, SolveAgreesUnderAllRules) {
  Solver solver({.threads = 2});
  on_random_puzzles(1, 250, 4, [&](const Rules& rules, auto&, Budget budget, bool feasible) {
    const Solution solution = solve(solver, rules, budget);
    ASSERT_EQ(solution.verdict, feasible ? Verdict::feasible : Verdict::impossible);
    EXPECT_TRUE(!feasible || plan_replays(rules, budget, *solution.plan));
  });
}

TEST(PlanOracle, TheSearchByWeighingsIsComplete) {
  on_random_puzzles(2, 350, 4, [](const Rules& rules, auto& start, Budget budget, bool feasible) {
    const std::optional<Plan> plan = exhaust_alone(start, budget);
    ASSERT_EQ(plan.has_value(), feasible);
    EXPECT_TRUE(!plan || plan_replays(rules, budget, *plan));
  });
}

TEST(PlanOracle, TheSearchByShapesIsComplete) {
  int checked = 0;
  on_random_puzzles(3, 700, 3, [&](const Rules& rules, auto& start, Budget budget, bool feasible) {
    if (!has_few_capped_counts(start.position(), budget)) return;
    const std::optional<Plan> plan = shapes_alone(start, budget);
    ASSERT_EQ(plan.has_value(), feasible);
    EXPECT_TRUE(!plan || plan_replays(rules, budget, *plan));
    ++checked;
  });
  EXPECT_GT(checked, 300);
}

// Classes far larger than their number of fakes are past the oracle.
TEST(PlanOracle, TheCompleteSearchesAgreeOnLargerClasses) {
  std::mt19937_64 random(4);
  std::array<int, 2> verdicts{};
  for (int puzzle = 0; puzzle < 500; ++puzzle) {
    Rules rules = testing::random_rules(random, 5);
    const auto more = static_cast<Coins>(2 + random() % 9);
    rules.coins += more;
    if (!rules.groups.empty()) rules.groups.back().size += more;
    rules.genuine += static_cast<Coins>(random() % more);
    if (rules.pan_limit) *rules.pan_limit += 2;
    rules.after.clear();
    const Knowledge start(rules);
    if (start.settled() || !has_few_capped_counts(start.position(), 2)) continue;
    const std::optional<Plan> plan = shapes_alone(start, 2);
    ASSERT_EQ(plan.has_value(), exhaust_alone(start, 2).has_value()) << testing::to_options(rules);
    EXPECT_TRUE(!plan || weighings_needed(start, *plan)) << testing::to_options(rules);
    ++verdicts[plan ? 1 : 0];
  }
  EXPECT_GT(std::ranges::min(verdicts), 30);
}

TEST(PlanOracle, TheFindersFindOnlyPlans) {
  std::array<int, 2> found{};
  on_random_puzzles(5, 250, 4, [&](const Rules& rules, auto& start, Budget budget, bool) {
    StepMeter meter;
    std::array<std::optional<Plan>, 2> plans;
    if (!names_fakes(rules.goal)) {
      plans[0] = greedy_plan(start, budget, start.position().instrument.pan_limit, 0, meter);
    } else {
      const auto seed = static_cast<std::uint64_t>(found[0]);
      StepMeter own(100'000);
      try {
        plans[1] =
            symmetric_plan(start, PartialPatterns::of(start.position()).value(), budget, seed, own);
      } catch (const CutShort&) {
      }
    }
    for (std::size_t finder = 0; finder < plans.size(); ++finder) {
      if (!plans[finder]) continue;
      EXPECT_TRUE(plan_replays(rules, budget, *plans[finder]));
      ++found[finder];
    }
  });
  EXPECT_GT(std::ranges::min(found), 20);
}

TEST(PlanOracle, OverloadedPansMeanNoPlan) {
  int overloaded = 0;
  int dealt = 0;
  on_random_puzzles(6, 600, 3, [&](const Rules& rules, auto& start, Budget budget, bool feasible) {
    const std::optional<OneFake> one_fake = OneFake::of(start.position());
    if (!one_fake) return;
    overloaded += one_fake->overloads_pans(budget) ? 1 : 0;
    EXPECT_FALSE(feasible && one_fake->overloads_pans(budget));
    for (const bool spare_one : {true, false}) {
      StepMeter meter;
      const std::optional<Plan> plan = one_fake->deal(start, budget, spare_one, 0, meter);
      EXPECT_TRUE(!plan || plan_replays(rules, budget, *plan));
      dealt += plan ? 1 : 0;
    }
  });
  EXPECT_GT(overloaded, 20);
  EXPECT_GT(dealt, 20);
}

// Until a coin is weighed, each case has 2^40 sequences.
TEST(PlanOracle, AnnealingGivesUpBeforeItsTableOutgrowsTheMemory) {
  const Knowledge start(testing::from_options("--coins 30 --kind light --ties arbitrary"));
  StepMeter unlimited;
  EXPECT_THROW(annealed_plan(start, ListedCases::of(start.position()).value(), 40, 0, unlimited),
               CutShort);
}

// Whatever it returns is right, and it nearly always finds a plan where there is one.
TEST(PlanOracle, AnnealingServesEveryRule) {
  std::mt19937_64 random(8);
  int exist = 0;
  int found = 0;
  for (int round = 0; round < 1500 && !HasFailure(); ++round) {
    Rules rules =
        round % 2 == 0 ? testing::random_rules(random) : testing::random_further_rules(random, 4);
    rules.fixed = !rules.truth;
    const Knowledge start(rules);
    if (start.settled() || !supports(Idea::annealing, start.position())) continue;
    SCOPED_TRACE(testing::to_options(rules));
    const Budget budget = 1 + round % 3;
    const std::optional<ListedCases> listed = ListedCases::of(start.position());
    if (!listed) continue;
    // Where answers overlap, it tells all cases apart.
    exist += one_answer_a_case(rules.goal) && oracle::feasible(rules, budget) ? 1 : 0;
    try {
      StepMeter meter(100'000);
      const Plan plan = annealed_plan(start, *listed, budget, round, meter);
      found += one_answer_a_case(rules.goal) ? 1 : 0;
      EXPECT_TRUE(plan_replays(rules, budget, plan));
    } catch (const CutShort&) {
    }
  }
  EXPECT_GT(exist, 100);
  EXPECT_GT(found, exist * 9 / 10);
}

}  // namespace
}  // namespace assay::plans
