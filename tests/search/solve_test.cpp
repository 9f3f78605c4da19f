#include <gtest/gtest.h>

#include "assay/solve.hpp"
#include "engine/base/count.hpp"
#include "search/driver/round.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/replay.hpp"
#include "tests/support/sanitizers.hpp"

namespace assay {
namespace {

const Stop kNeverStop;

// One solver serves all the puzzles, so that a position confused with another would show.
TEST(Solve, AgreesWithTheOracleAndItsTreesReplay) {
  std::mt19937_64 random(1);
  Solver solver({.threads = 2});
  for (int trial = 0; trial < testing::trials(4000); ++trial) {
    const Rules rules = testing::random_rules(random, trial % 4 == 0 ? 6 : 5);
    SCOPED_TRACE(testing::to_options(rules));
    for (Budget budget = 0; budget <= 4; ++budget) {
      const Solution solution = solve(solver, rules, budget);
      ASSERT_EQ(solution.verdict,
                oracle::feasible(rules, budget) ? Verdict::feasible : Verdict::impossible)
          << budget;
      if (solution.verdict != Verdict::feasible) continue;
      ASSERT_TRUE(
          testing::replays(rules, budget, strategy_of(solver, rules, solution, kNeverStop)));
    }
  }
}

TEST(Solve, LargeTreesReplay) {
  for (const char* options :
       {"--coins 66 --fakes 2 --kind light", "--coins 24 --fakes 3 --kind heavy",
        "--coins 47 --fakes 2 --kind opposed", "--coins 47 --fakes 2 --goal identify",
        "--coins 32 --fakes 0..2 --kind mixed",
        "--coins 11 --reference 11 --fakes 0..11 --kind light", "--coins 1092",
        "--coins 27 --lies 1"}) {
    const Rules rules = testing::from_options(options);
    Solver solver;
    const Solution solution = solve(solver, rules, std::nullopt);
    EXPECT_TRUE(
        testing::replays(rules, *solution.budget, strategy_of(solver, rules, solution, kNeverStop)))
        << options;
  }
}

TEST(Solve, OneFakeMeetsTheClosedForms) {
  Solver solver;
  const auto feasible = [&](const Rules& rules, Budget budget) {
    return solve(solver, rules, budget).verdict == Verdict::feasible;
  };
  for (Budget budget = 2; budget <= 30; ++budget) {
    const auto outcomes = static_cast<Coins>(power_of_three(budget));
    for (const Coins extra : {0, 1}) {
      const Coins half = (outcomes - 1) / 2 + extra;
      EXPECT_EQ(feasible({.coins = outcomes + extra, .kind = Kind::light}, budget), extra == 0);
      EXPECT_EQ(feasible({.coins = half - 1}, budget), extra == 0);
      EXPECT_EQ(feasible({.coins = half, .reference = 1}, budget), extra == 0);
      EXPECT_EQ(feasible({.coins = half, .goal = Goal::identify}, budget), extra == 0);
      EXPECT_EQ(feasible({.coins = half + 1, .reference = 1, .goal = Goal::identify}, budget),
                extra == 0);
    }
  }
}

TEST(Solve, FindsTheStrategiesThatHalveOrDouble) {
  Solver solver;
  const Rules rules = testing::from_options("--coins 64 --fakes 0..63 --kind light --goal detect");
  EXPECT_TRUE(try_to_win(solver.search(), Knowledge(rules).position(), 6, 1).won());
}

TEST(Solve, SaysWhy) {
  Solver solver;
  EXPECT_EQ(solve(solver, {.coins = 2}, 9).reason, Reason::inseparable);
  EXPECT_EQ(solve(solver, {.coins = 2}, std::nullopt).budget, std::nullopt);
  EXPECT_EQ(solve(solver, {.coins = 13}, 3).reason, Reason::search);
  EXPECT_EQ(solve(solver, {.coins = 14}, 3).reason, Reason::counting);
}

TEST(Solve, SmallTreesAreTidy) {
  Solver solver;
  const Rules rules{.coins = 12};
  const Node root = strategy_of(solver, rules, solve(solver, rules, 10), kNeverStop);
  EXPECT_EQ(root.weighing(), (Weighing{{1, 2, 3, 4}, {5, 6, 7, 8}}));
  EXPECT_EQ(root.child(Outcome::balanced)->weighing().left.size(), 2);
  EXPECT_TRUE(testing::replays(rules, 3, root));
}

void collect_weighings(const Node& node, std::vector<Weighing>& weighings) {
  if (node.leaf()) return;
  weighings.push_back(node.weighing());
  for (const Outcome outcome : kOutcomes)
    if (const auto child = node.child(outcome)) collect_weighings(*child, weighings);
}

TEST(Solve, NeitherThreadsNorForgettingChangeAStrategy) {
  for (const char* options :
       {"--coins 115 --fakes 2 --kind light", "--coins 21 --fakes 4 --kind light",
        "--coins 27 --lies 1", "--coins 40 --fakes 4 --kind light --goal genuine:5"}) {
    const Rules rules = testing::from_options(options);
    const auto weighings = [&](const SolverOptions& how) {
      Solver solver(how);
      std::vector<Weighing> all;
      collect_weighings(strategy_of(solver, rules, solve(solver, rules, std::nullopt), kNeverStop),
                        all);
      return all;
    };
    const std::vector<Weighing> alone = weighings({.threads = 1});
    EXPECT_EQ(weighings({.threads = 2}), alone) << options;
    EXPECT_EQ(weighings({.threads = 8, .table_bytes = 100'000}), alone) << options;
  }
}

// The solver that was stopped then goes on, so a stop that spoilt its table would show too.
TEST(Solve, AStopAnywhereGivesUnknown) {
  for (const int threads : {1, 4}) {
    for (const auto& [options, budget, verdict] :
         {std::tuple{"--coins 13 --reference 1", 3, Verdict::feasible},
          std::tuple{"--coins 38 --fakes 2 --kind light", 6, Verdict::feasible},
          std::tuple{"--coins 10 --fakes 0..9 --kind light --goal detect", 3, Verdict::feasible},
          std::tuple{"--coins 21 --kind light --pan-limit 2", 5, Verdict::impossible}}) {
      const Rules rules = testing::from_options(options);
      int stops = 0;
      for (int allowed = 0;; allowed += 1 + allowed / 16, ++stops) {
        Solver solver({.threads = threads});
        std::atomic<int> checks = 0;
        const Solution cut =
            solve(solver, rules, budget, {.interrupted = [&] { return ++checks > allowed; }});
        ASSERT_EQ(solve(solver, rules, budget).verdict, verdict)
            << options << ", after " << allowed;
        if (cut.verdict == verdict) break;
        ASSERT_EQ(cut.verdict, Verdict::unknown) << options << ", at " << allowed;
      }
      EXPECT_GT(stops, 5) << options;
    }
  }
}

TEST(Solve, LimitsNameTheirCause) {
  Solver solver;
  EXPECT_EQ(
      solve(solver, {.coins = 12}, 3, {.deadline = std::chrono::steady_clock::now()}).stop_cause,
      StopCause::time);
  EXPECT_EQ(solve(solver, {.coins = 12}, 3, {.memory_bytes = 1}).stop_cause, StopCause::memory);
}

}  // namespace
}  // namespace assay
