// The rows of data/small.tsv (brute force) and data/known.tsv (which names each source).
#include <gtest/gtest.h>

#include "assay/solve.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/replay.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/support/tables.hpp"

namespace assay {
namespace {

// Larger trees are replayed by assay-check, from their certificates.
void expect_replay_if_small(Solver& solver, const Rules& rules, const Solution& solution) {
  if (solution.verdict != Verdict::feasible || Knowledge(rules).position().cases() > 3000) return;
  const Stop never;
  EXPECT_TRUE(
      testing::replays(rules, *solution.budget, strategy_of(solver, rules, solution, never)));
}

TEST(Published, LeastBudgetsOfSmallPuzzles) {
  const auto rows = testing::rows_of_table("small.tsv");
  ASSERT_EQ(rows.size(), 495U);
  Solver solver;
  for (const auto& row : rows) {
    SCOPED_TRACE(row[0]);
    const Rules rules = testing::from_options(row[0]);
    const Solution solution = solve(solver, rules, std::nullopt);
    EXPECT_EQ(solution.verdict, row[1] == "never" ? Verdict::impossible : Verdict::feasible);
    EXPECT_EQ(solution.budget ? std::to_string(*solution.budget) : "never", row[1]);
    expect_replay_if_small(solver, rules, solution);
  }
}

TEST(Published, KnownVerdicts) {
  const auto rows = testing::rows_of_table("known.tsv");
  ASSERT_GT(rows.size(), 70U);
  for (const auto& row : rows) {
    SCOPED_TRACE(row[0]);
    Solver solver;
    const Rules rules = testing::from_options(row[0]);
    if (testing::kSanitized && rules.fakes.high > 1 && std::stoi(row[1]) > 12) continue;
    const Solution solution = solve(solver, rules, std::stoi(row[1]));
    EXPECT_EQ(solution.verdict, row[2] == "feasible" ? Verdict::feasible : Verdict::impossible);
    expect_replay_if_small(solver, rules, solution);
  }
}

}  // namespace
}  // namespace assay
