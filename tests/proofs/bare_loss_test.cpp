// Without hints, only the checker's own bounds and pruning stand between it and a false claim.
#include <fmt/format.h>

#include <array>
#include <sstream>

#include "search/bounds/counting.hpp"
#include "search/proof/json_lines.hpp"
#include "tests/proofs/certify.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/support/settings.hpp"

namespace assay::testing {
namespace {

TEST(BareLoss, OfSmallPuzzlesIsJudgedAsTheOracleDoes) {
  std::mt19937_64 random(6);
  int accepted = 0;
  for (int round = 0; round < 1500 + trials(1000); ++round) {
    const Rules rules = round < 1500 ? random_rules(random, 6) : random_further_rules(random, 4);
    const Position start = Knowledge(rules).position();
    for (Budget budget = 0; budget <= 3; ++budget) {
      SCOPED_TRACE(fmt::format("{} --weighings {}", to_options(rules), budget));
      if (accepts_bare_loss(rules, budget)) {
        ++accepted;
        ASSERT_FALSE(oracle::feasible(rules, budget));
      } else {
        ASSERT_FALSE(exceeds_bound(start, budget));
        ASSERT_TRUE(budget > 1 || rules.fixed || oracle::feasible(rules, budget));
      }
    }
  }
  EXPECT_GT(accepted, 2000);
}

// Counting says nothing under this goal, so in two weighings it is all up to the three sets.
TEST(BareLoss, ThreeSetsRefuteNothingThatTheOracleWins) {
  std::mt19937_64 random(27);
  int accepted = 0;
  for (int round = 0; round < trials(600); ++round) {
    Rules rules = round % 3 > 0 ? random_rules(random, 6) : random_further_rules(random, 5);
    rules.fixed = false;
    rules.goal = Goal::genuine;
    // A loss holds for each greater number too, so only the first is in doubt.
    for (rules.genuine = 1; rules.genuine < rules.coins; ++rules.genuine) {
      if (!accepts_bare_loss(rules, 2)) continue;
      accepted += oracle::inseparable(rules) ? 0 : 1;
      ASSERT_FALSE(oracle::feasible(rules, 2)) << to_options(rules);
      break;
    }
  }
  EXPECT_GT(accepted, trials(60));
}

TEST(BareLoss, NorWhatTheSearchWinsWithoutThem) {
  Solver plain(with(without({Idea::three_sets})));
  Solver usual({.threads = 1});
  int accepted = 0;
  for (const char* puzzle :
       {"2 --kind light", "3 --kind light", "1..4 --kind light", "2", "2 --kind mixed",
        "2 --kind light --lies 1", "3 --kind heavy", "4 --kind light", "0..3 --kind light", "3"}) {
    for (Coins coins = 7; coins <= 7 + trials(10); ++coins) {
      Rules rules =
          from_options(fmt::format("--coins {} --goal genuine --fakes {}", coins, puzzle));
      for (; solve(plain, rules, 2).verdict == Verdict::feasible; ++rules.genuine)
        ASSERT_FALSE(accepts_bare_loss(rules, 2)) << to_options(rules);
      accepted += accepts_bare_loss(rules, 2) ? 1 : 0;
      // The writer leaves out what its own bound refutes, so that of the checker is no weaker.
      ASSERT_TRUE(verified(certificate(usual, rules, 2), "no strategy"));
    }
  }
  EXPECT_GT(accepted, trials(20));
}

// Some of these are won by a single weighing of the 10^9, which no range may skip.
TEST(BareLoss, InOneWeighingOfLargeClassesIsAcceptedExactlyIfTrue) {
  Solver solver({.threads = 1});
  std::array<int, 2> seen{};
  for (const char* puzzle :
       {"--kind light --goal genuine:66668", "--fakes 2 --kind light --goal genuine:33334",
        "--fakes 0..1 --kind light --goal detect", "--fakes 0..1 --goal detect --pan-limit 50001",
        "--fakes 0..2 --kind light --goal detect --reference 100004",
        "--fakes 0..1 --goal direction --reference 100004",
        R"(--fakes 0..1 --kind light --goal count --after "1 2 = 3 4")"}) {
    for (Coins coins = 100'000; coins < 100'008; ++coins) {
      const Rules rules = from_options(fmt::format("--coins {} {}", coins, puzzle));
      const bool lost = solve(solver, rules, 1).verdict == Verdict::impossible;
      ++seen[lost];
      EXPECT_EQ(accepts_bare_loss(rules, 1), lost) << to_options(rules);
    }
  }
  EXPECT_THAT(seen, ::testing::Each(::testing::Gt(12)));
}

}  // namespace
}  // namespace assay::testing
