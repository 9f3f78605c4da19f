#include "search/least_budget.hpp"

#include <gtest/gtest.h>

#include <atomic>

#include "assay/solve.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/replay.hpp"
#include "tests/support/sanitizers.hpp"

namespace assay {
namespace {

// The lower end of each is far out of reach, so the search goes on until the upper end has come
// down to `enough`.
Solution stopped_at(Solver& solver, const Rules& rules, Budget enough) {
  std::atomic<bool> reached = false;
  Budget least = 0;
  Budget most = kMaxBudget;
  const Stop stop{.interrupted = [&] { return reached.load(); }};
  const Watch watch(stop.poll());
  return least_budget(solver, rules, {[&](const Solution& so_far) {
                        EXPECT_LE(std::exchange(least, *so_far.budget), *so_far.budget);
                        if (!so_far.best) return;
                        EXPECT_GE(std::exchange(most, *so_far.best->budget), *so_far.best->budget);
                        reached = most <= enough;
                      }});
}

TEST(LeastBudget, AStoppedSearchHasAnIntervalAndItsBestStrategy) {
  if (testing::kSanitized) GTEST_SKIP() << "the slices take minutes to grow long enough";
  for (const auto& [options, least, enough] :
       {std::tuple("--coins 21 --fakes 0..3 --kind light --goal count", 4, 6),
        std::tuple("--coins 10 --fakes 3 --kind light --fixed", 5, 7)}) {
    Solver solver({.threads = 2});
    const Rules rules = testing::from_options(options);
    const Solution solution = stopped_at(solver, rules, enough);
    EXPECT_EQ(solution.verdict, Verdict::unknown);
    EXPECT_LE(solution.budget, least);
    ASSERT_TRUE(solution.best);
    EXPECT_GT(solution.best->budget, solution.budget);
    EXPECT_TRUE(testing::replays(rules, *solution.best->budget,
                                 strategy_of(solver, rules, *solution.best)));
  }
}

// Counting allows 57, which bundles do not reach; and 2^45 patterns cannot be searched.
TEST(LeastBudget, APositionPastTheSizeLimitStillGetsAnUpperEnd) {
  Solver solver;
  const Rules rules{.coins = 135,
                    .fakes = {0, 135},
                    .kind = Kind::light,
                    .groups = std::vector(45, Group{3, {0, 1}})};
  const Solution solution = solve(solver, rules, {});
  EXPECT_EQ(solution.stop_cause, StopCause::position_size);
  EXPECT_EQ(solution.budget, 57);
  ASSERT_TRUE(solution.best);
  EXPECT_GT(solution.best->budget, 57);
}

TEST(LeastBudget, ABudgetThatStaysUnknownIsNotTakenForRefuted) {
  Solver solver({.threads = 1});
  const auto gives_up_on_three = [](Budget budget, const std::function<Solution()>& search) {
    return budget == 3 ? Solution{.budget = budget, .stop_cause = StopCause::time} : search();
  };
  const Solution solution = least_budget(solver, Rules{.coins = 12}, {.around = gives_up_on_three});
  EXPECT_EQ(solution.verdict, Verdict::unknown);
  EXPECT_EQ(solution.budget, 3);
}

}  // namespace
}  // namespace assay
