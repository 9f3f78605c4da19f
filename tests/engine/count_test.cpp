#include "engine/base/count.hpp"

#include <gtest/gtest.h>

namespace assay {
namespace {

TEST(Count, BinomialsFollowPascalsRuleUntilTheySaturate) {
  for (Coins n = 1; n < 600; ++n)
    for (int k = 1; k < 256; ++k)
      ASSERT_EQ(binomial(n, k), add(binomial(n - 1, k - 1), binomial(n - 1, k))) << n << " " << k;
}

TEST(Count, LargeValuesAreExactOrHuge) {
  EXPECT_EQ(binomial(3'000'000'000, 2), 4'499'999'998'500'000'000U);
  EXPECT_EQ(binomial(4'000'000'000, 2), kHuge);
  EXPECT_EQ(power_of_three(39), 4'052'555'153'018'976'267U);
  EXPECT_EQ(power_of_three(40), kHuge);
  EXPECT_EQ(multiply(Count{1} << 32, Count{1} << 32), kHuge);
  EXPECT_EQ(multiply(kHuge, 0), 0U);
}

TEST(Count, BudgetForIsTheCeilingOfTheLogarithm) {
  EXPECT_EQ(budget_for(1), 0);
  EXPECT_EQ(budget_for(27), 3);
  EXPECT_EQ(budget_for(28), 4);
}

TEST(Count, SequencesWithinCountsABall) {
  for (int lies = -1; lies <= 5; ++lies) {
    Count near = 0;
    for (int word = 0; word < 81; ++word)
      near += (word % 3 > 0) + (word / 3 % 3 > 0) + (word / 9 % 3 > 0) + (word / 27 > 0) <= lies;
    EXPECT_EQ(sequences_within(4, lies), near);
  }
}

}  // namespace
}  // namespace assay
