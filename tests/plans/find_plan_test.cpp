#include <fmt/format.h>
#include <gtest/gtest.h>
#include <tbb/task_group.h>

#include <atomic>

#include "assay/solve.hpp"
#include "engine/strategy/walk_plan.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/replay.hpp"
#include "tests/support/run.hpp"

namespace assay {
namespace {

Solution solve_fixed(const std::string& options, std::optional<Budget> budget, int threads = 2,
                     const Stop& stop = {}) {
  Solver solver({.threads = threads});
  return solve(solver, testing::from_options(options + " --fixed"), budget, stop);
}

bool has_plan(const std::string& options, Budget budget) {
  return solve_fixed(options, budget).verdict == Verdict::feasible;
}

// By repetition, by doubling, and by annealing.
TEST(FindPlan, AGenerousBudgetTakesFewSteps) {
  for (const auto& [options, budget] : {std::pair("--coins 39 --lies 1", 12),
                                        {"--coins 12 --lies 2", 15},
                                        {"--coins 64 --fakes 0..63 --kind light --goal detect", 6},
                                        {"--coins 10 --reference 1 --fakes 0..10 --kind light", 10},
                                        {"--coins 40 --fakes 2 --kind light", 20}}) {
    int checks = 0;
    const Stop soon{.interrupted = [&] { return ++checks > 50'000; }};
    EXPECT_EQ(solve_fixed(options, budget, 1, soon).verdict, Verdict::feasible) << options;
  }
}

// Born, Hurkens and Woeginger: with no reference, (3^w - 3) / 2 coins of unknown direction.
TEST(FindPlan, OneFakeForEveryNumberOfCoins) {
  Solver solver({.threads = 1});
  for (Budget budget = 3; budget <= 5; ++budget) {
    const auto words = static_cast<Coins>(power_of_three(budget));
    const auto expect = [&](const char* options, Coins most, Coins except = 0) {
      Rules rules = testing::from_options(options);
      rules.fixed = true;
      for (rules.coins = 3; rules.coins <= most + 1; ++rules.coins) {
        const bool feasible = rules.coins <= most && rules.coins != except;
        EXPECT_EQ(solve(solver, rules, budget).verdict == Verdict::feasible, feasible)
            << testing::to_options(rules) << " --weighings " << budget;
      }
    };
    expect("", words / 2 - 1);
    expect("--reference 1", words / 2);
    expect("--fakes 0..1", words / 2 - 1);
    expect("--goal identify", words / 2);
    expect("--goal identify --reference 1", words / 2 + 1);
    expect("--kind light", words);
    expect("--kind heavy --fakes 0..1", words - 1, words - 2);
    expect("--kind heavy --fakes 0..1 --reference 1", words - 1);
  }
}

TEST(FindPlan, OneFakeInTenWeighings) {
  EXPECT_TRUE(has_plan("--coins 29522", 10));
  EXPECT_TRUE(has_plan("--coins 29524 --reference 1", 10));
  EXPECT_TRUE(has_plan("--coins 59047 --kind light", 10));
}

TEST(FindPlan, ParityIsNamedAsTheReason) {
  EXPECT_EQ(solve_fixed("--coins 13", 3).reason, Reason::parity);
  EXPECT_EQ(solve_fixed("--coins 121", 5).reason, Reason::parity);
  EXPECT_EQ(solve_fixed("--coins 25 --fakes 0..1 --kind light", 3).reason, Reason::parity);
  EXPECT_EQ(solve_fixed("--coins 1743392200", 20).reason, Reason::parity);
}

TEST(FindPlan, TwoLightFakes) {
  EXPECT_TRUE(has_plan("--coins 11 --fakes 2 --kind light", 4));
  EXPECT_EQ(solve_fixed("--coins 12 --fakes 2 --kind light", 4).verdict, Verdict::impossible);
  EXPECT_EQ(solve_fixed("--coins 13 --fakes 2 --kind light", 4).verdict, Verdict::impossible);
  for (const int coins : {15, 16, 17}) {
    const Rules rules =
        testing::from_options(fmt::format("--coins {} --fakes 2 --kind light --fixed", coins));
    Solver solver;
    const Stop stop;
    EXPECT_TRUE(
        testing::replays(rules, 5, strategy_of(solver, rules, solve(solver, rules, 5), stop)));
  }
}

TEST(FindPlan, LargeClassesAreNotListed) {
  EXPECT_EQ(solve_fixed("--coins 1000000001 --goal direction", {}).budget, 2);
  EXPECT_EQ(solve_fixed("--coins 100 --fakes 0..2 --goal direction", {}).budget, 3);
  EXPECT_EQ(solve_fixed("--coins 100 --fakes 4 --kind light --goal genuine", {}).budget, 3);
}

TEST(FindPlan, PanLimitsAreMetExactly) {
  EXPECT_EQ(solve_fixed("--coins 100 --kind light --pan-limit 10", {}).budget, 9);
  EXPECT_EQ(solve_fixed("--coins 30 --pan-limit 2", {}).budget, 12);
}

TEST(FindPlan, AGenerousBudgetIsNotUsedUp) {
  EXPECT_EQ(solve_fixed("--coins 12", 50).plan->size(), 3);
  EXPECT_LE(solve_fixed("--coins 20 --fakes 2 --kind light", 50).plan->size(), 8);
}

TEST(FindPlan, TooManyWordsLeaveItUnknown) {
  EXPECT_EQ(solve_fixed("--coins 1000000000", 20).stop_cause, StopCause::position_size);
}

TEST(FindPlan, ThePlanDoesNotDependOnTheThreads) {
  for (const char* options :
       {"--coins 11 --fakes 2 --kind light", "--coins 37", "--coins 10 --lies 1",
        "--coins 6 --fakes 0..3 --kind light --pan-limit 1", "--coins 30 --goal direction"}) {
    const Solution alone = solve_fixed(options, {}, 1);
    ASSERT_TRUE(alone.plan) << options;
    for (const int threads : {2, 8}) {
      EXPECT_EQ(solve_fixed(options, {}, threads).plan, alone.plan) << options;
    }
  }
}

TEST(FindPlan, AStopAtAnyPointNeverGivesImpossible) {
  int stopped = 0;
  for (int checks = 1;; checks += 1 + checks / 4) {
    std::atomic<int> left = checks;
    const Stop stop{.interrupted = [&] { return --left == 0; }};
    const Solution solution = solve_fixed("--coins 11 --fakes 2 --kind light", 4, 2, stop);
    ASSERT_NE(solution.verdict, Verdict::impossible) << checks;
    if (left > 0) break;
    stopped += solution.verdict == Verdict::unknown ? 1 : 0;
  }
  EXPECT_GT(stopped, 10);
}

TEST(FindPlan, ACancelledCallerDoesNotGiveImpossible) {
  tbb::task_group group;
  Verdict verdict = Verdict::impossible;
  group.run_and_wait([&] {
    group.cancel();
    verdict = solve_fixed("--coins 11 --fakes 2 --kind light", 4).verdict;
  });
  EXPECT_NE(verdict, Verdict::impossible);
}

TEST(CheckPlan, TakesOnlyLegalPlansThatSettle) {
  const Knowledge start(testing::from_options("--coins 4 --kind light --pan-limit 1"));
  const auto needed = [&](const Plan& plan) { return weighings_needed(start, plan); };
  const Weighing first{{1}, {2}};
  EXPECT_EQ(needed({first, {{3}, {4}}, first}), 2);
  EXPECT_FALSE(needed({first, first}));
  EXPECT_FALSE(needed({first, {{3}, {}}}));
  EXPECT_FALSE(needed({first, {{3}, {5}}}));
  EXPECT_FALSE(needed({first, {{1, 3}, {2, 4}}}));
  EXPECT_FALSE(needed({first, {{3}, {4}}, {{1}, {1}}}));
}

TEST(FindPlan, AgreesWithCadical) {
  if (testing::run("command -v cadical").status != 0) GTEST_SKIP() << "cadical is not installed";
  const auto compare = [](int coins, Budget budget, int least, int most) {
    const std::string options =
        fmt::format("--coins {} --fakes {}..{} --kind light", coins, least, most);
    const testing::Ran cadical =
        testing::run(fmt::format("plan-cnf {} {} {} {} | cadical -q", coins, budget, least, most));
    EXPECT_EQ(cadical.status, has_plan(options, budget) ? 10 : 20) << options << " in " << budget;
  };
  for (int coins = 3; coins <= 8; ++coins) {
    for (const Budget budget : {2, 3}) {
      for (const int least : {0, 1, 2}) compare(coins, budget, least, 2);
    }
  }
  for (int coins = 24; coins <= 27; ++coins) compare(coins, 3, 0, 1);
  for (const int coins : {10, 12}) compare(coins, 4, 2, 2);
}

}  // namespace
}  // namespace assay
