// What the prover writes, the checker accepts.

#include "assay/errors.hpp"
#include "engine/base/count.hpp"
#include "tests/proofs/certify.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/sanitizers.hpp"

namespace assay::testing {
namespace {

TEST(Certificate, ThirteenAndFourteenCoinsAreImpossible) {
  EXPECT_TRUE(verified(certificate("--coins 13", 3),
                       "Among 13 coins with exactly 1 fake (heavy or light), no strategy finds "
                       "each fake and its direction in 3 weighings."));
  EXPECT_TRUE(verified(certificate("--coins 14", 3), "no strategy"));
  EXPECT_TRUE(verified(certificate("--coins 14 --reference 1", 3), "1 reference coin, no"));
  EXPECT_TRUE(verified(certificate("--coins 13 --reference 1", 3), "1 reference coin, a strategy"));
}

TEST(Certificate, OneFakeBoundaryCellsThroughFifteenWeighings) {
  Solver solver;
  for (Budget budget = 2; budget <= 15; ++budget) {
    for (const Goal goal : {Goal::full, Goal::identify}) {
      for (const Coins reference : {0, 1}) {
        const Coins most = static_cast<Coins>(power_of_three(budget) - 3) / 2 + reference +
                           (goal == Goal::identify ? 1 : 0);
        Rules rules{.coins = most, .reference = reference, .goal = goal};
        EXPECT_TRUE(verified(certificate(solver, rules, budget), ", a strategy"));
        ++rules.coins;
        EXPECT_TRUE(verified(certificate(solver, rules, budget), ", no strategy"));
      }
    }
  }
}

TEST(Certificate, SeveralFakes) {
  EXPECT_TRUE(verified(certificate("--coins 50 --fakes 3 --kind light", 9), "no strategy"));
  EXPECT_TRUE(verified(certificate("--coins 49 --fakes 3 --kind light", 9), "a strategy"));
  EXPECT_TRUE(verified(certificate("--coins 27 --fakes 2 --kind opposed", 6), "a strategy"));
}

TEST(Certificate, GoalsThatNeedClasses) {
  EXPECT_TRUE(verified(certificate("--coins 100 --goal direction", {}), "2 weighings, and none"));
  EXPECT_TRUE(verified(certificate("--coins 100 --fakes 4 --kind light --goal genuine", {}),
                       "finds 1 genuine suspect in 2 weighings, and none does in fewer"));
}

TEST(Certificate, NoBudgetSuffices) {
  for (const char* options : {"--coins 1", "--coins 2", "--coins 5 --fakes 0..5 --kind light",
                              "--coins 9 --fakes 3 --goal genuine:7"}) {
    EXPECT_TRUE(verified(certificate(options, {}), "in any number of weighings"));
    EXPECT_TRUE(verified(certificate(options, 4), "in 4 weighings"));
  }
}

TEST(Certificate, FixedPlans) {
  EXPECT_TRUE(verified(certificate("--coins 12 --fixed", {}), "a fixed plan"));
  EXPECT_TRUE(verified(certificate("--coins 14 --fixed", 3), "no fixed plan"));
  for (const char* options : {"--coins 13 --fixed", "--coins 14 --fixed --goal identify",
                              "--coins 25 --fakes 0..1 --kind light --fixed"}) {
    const std::string text = certificate(options, 3);
    EXPECT_THAT(text, ::testing::EndsWith("{\"parity\":3}\n"));
    EXPECT_TRUE(verified(text, "no fixed plan"));
  }
}

TEST(Certificate, AnUnknownVerdictHasNone) {
  Solver solver;
  std::ostringstream out;
  const Rules rules = from_options("--coins 12 --fakes 2 --kind light --fixed");
  EXPECT_THROW(write_certificate(out, solver, rules, Solution{}, true), BadInput);
  EXPECT_EQ(out.str(), "");
}

TEST(Certificate, BothVerdictsOfRandomPuzzles) {
  std::mt19937_64 random(3);
  Solver solver({.threads = 2});
  for (int round = 0; round < trials(600); ++round) {
    const Rules rules = random_rules(random, 6);
    SCOPED_TRACE(to_options(rules));
    const Solution shallow = solve(solver, rules, 5 - rules.lies);
    if (shallow.verdict != Verdict::feasible && shallow.reason != Reason::inseparable) {
      ASSERT_TRUE(verified(certificate(solver, rules, 2), ", no strategy"));
      continue;
    }
    const Solution least = solve(solver, rules, {});
    ASSERT_EQ(least.verdict == Verdict::impossible, oracle::inseparable(rules));
    ASSERT_TRUE(verified(certificate(solver, rules, {}),
                         least.budget ? "none does in fewer" : "any number of weighings"));
    if (!least.budget) continue;
    ASSERT_TRUE(verified(certificate(solver, rules, *least.budget + 1), ", a strategy"));
    if (least.budget == 0) continue;
    ASSERT_TRUE(verified(certificate(solver, rules, *least.budget - 1), ", no strategy"));
  }
}

TEST(Certificate, RandomFixedPuzzles) {
  std::mt19937_64 random(4);
  Solver solver({.threads = 1});
  for (int round = 0; round < 300; ++round) {
    Rules rules = random_rules(random, 5);
    rules.fixed = true;
    const Budget budget = 1 + round % 3;
    SCOPED_TRACE(to_options(rules));
    ASSERT_TRUE(verified(certificate(solver, rules, budget),
                         oracle::feasible(rules, budget) ? "a fixed plan" : "no fixed plan"));
  }
}

TEST(Certificate, SameBytesOnAnyNumberOfThreads) {
  for (const char* options : {"--coins 198 --fakes 2 --kind light", "--coins 29524",
                              "--coins 20 --pan-limit 2", "--coins 9 --lies 1 --goal identify"}) {
    std::vector<std::string> texts;
    for (const int threads : {1, 2, 8}) {
      Solver solver({.threads = threads});
      texts.push_back(certificate(solver, from_options(options), {}));
    }
    EXPECT_TRUE(verified(texts[0]));
    EXPECT_TRUE(texts[0] == texts[1] && texts[0] == texts[2]) << options;
  }
}

TEST(Certificate, AStopLeavesNothingThatPassesForAProof) {
  Solver solver({.threads = 1});
  const Rules rules = from_options("--coins 11 --pan-limit 2");
  const Solution solution = solve(solver, rules, {});
  for (int allowed = 0;; allowed += 1 + allowed / 8) {
    int checks = 0;
    std::ostringstream out;
    try {
      write_certificate(out, solver, rules, solution, false,
                        {.interrupted = [&] { return ++checks > allowed; }});
    } catch (const Stopped&) {
      ASSERT_NE(checked(out.str()).status, check::Status::valid);
      continue;
    }
    EXPECT_GT(allowed, 10);
    EXPECT_TRUE(verified(out.str()));
    break;
  }
}

TEST(Certificate, AFailedStreamEndsTheWriting) {
  Solver solver;
  const Rules rules{.coins = 12};
  std::ostream broken(nullptr);
  EXPECT_THROW(write_certificate(broken, solver, rules, solve(solver, rules, 3), true),
               std::ios_base::failure);
}

}  // namespace
}  // namespace assay::testing
