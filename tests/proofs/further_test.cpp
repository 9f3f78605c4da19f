// The rules from --weights to --truth and the goals from fake to unequal, against the oracle and
// the checker, alone and in combination.
#include <gmock/gmock.h>

#include <map>

#include "search/adaptive/dead_end.hpp"
#include "tests/proofs/certify.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/replay.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/support/settings.hpp"
#include "tests/support/tables.hpp"

namespace assay::testing {
namespace {

Solution proved(Solver& solver, const Rules& rules, std::optional<Budget> budget) {
  Solution solution = solve(solver, rules, budget);
  if (solution.verdict == Verdict::feasible && Knowledge(rules).cases() < 20'000) {
    EXPECT_TRUE(replays(rules, *solution.budget, strategy_of(solver, rules, solution)));
  }
  EXPECT_TRUE(verified(certificate(solver, rules, budget)));
  return solution;
}

TEST(Further, LeastBudgetsOfSmallPuzzles) {
  const auto rows = rows_of_table("further.tsv");
  ASSERT_EQ(rows.size(), 323U);
  Solver solver;
  for (const auto& row : rows) {
    SCOPED_TRACE(row[0]);
    const Solution solution = proved(solver, from_options(row[0]), std::nullopt);
    EXPECT_EQ(solution.verdict, row[1] == "never" ? Verdict::impossible : Verdict::feasible);
    EXPECT_EQ(solution.budget ? std::to_string(*solution.budget) : "never", row[1]);
  }
}

TEST(Further, PosedQuestions) {
  const auto rows = rows_of_table("posed.tsv");
  ASSERT_EQ(rows.size(), 17U);
  for (const auto& row : rows) {
    SCOPED_TRACE(row[0]);
    Solver solver;
    const Rules rules = from_options(row[0]);
    if (kSanitized && rules.coins > 12 && rules.fakes.high > 1) continue;
    const Budget budget = std::stoi(row[1]);
    // The oracle would list too many cases, or too many answers, for a replay.
    if (rules.coins > 16 && rules.fakes.high > 1) {
      EXPECT_TRUE(verified(certificate(solver, rules, budget), ", a strategy"));
    } else {
      EXPECT_EQ(name(proved(solver, rules, budget).verdict), row[2]);
    }
  }
}

TEST(Further, BothVerdictsOfRandomPuzzles) {
  std::mt19937_64 random(1);
  Solver plain({.threads = 2});
  Solver with_slack(with(kAlwaysSlack));
  for (int round = 0; round < trials(1000) && !HasFailure(); ++round) {
    Solver& solver = round % 2 == 0 ? plain : with_slack;
    const Rules rules = random_further_rules(random, round % 4 == 0 ? 5 : 4);
    SCOPED_TRACE(to_options(rules));
    for (Budget budget = 0; budget <= 3; ++budget) {
      ASSERT_EQ(proved(solver, rules, budget).verdict,
                oracle::feasible(rules, budget) ? Verdict::feasible : Verdict::impossible)
          << budget;
    }
  }
}

TEST(Further, NoBudgetSufficesJustWhenTheOracleSaysSo) {
  std::mt19937_64 random(2);
  Solver solver({.threads = 1});
  std::map<Reason, int> seen;
  for (int round = 0; round < trials(1500) && !HasFailure(); ++round) {
    Rules rules = random_further_rules(random, 4);
    rules.fixed = rules.fixed && rules.uses;
    SCOPED_TRACE(to_options(rules));
    ASSERT_EQ(find_dead_end(Knowledge(rules), kHuge).has_value(), oracle::inseparable(rules));
    if (rules.lies > 0 && !rules.uses) continue;
    const Solution least = proved(solver, rules, std::nullopt);
    ASSERT_EQ(!least.budget, oracle::never(rules));
    ++seen[least.reason];
  }
  for (const Reason reason : {Reason::found, Reason::inseparable, Reason::uses})
    EXPECT_GT(seen[reason], 5) << name(reason);
}

// Larger classes than the other tests reach, so that coins are spare.
TEST(Further, PilesAreFoundJustWhenThereAreSome) {
  std::mt19937_64 random(3);
  std::array<int, 2> seen{};
  for (int round = 0; round < trials(400); ++round) {
    Rules rules = random_rules(random, 7);
    rules.goal = round % 2 == 0 ? Goal::equal : Goal::unequal;
    rules.equal = 1 + static_cast<Coins>(random() % 3);
    rules.unequal = static_cast<Coins>(random() % 4);
    const std::vector<Weighing> weighings = oracle::weighings(rules);
    std::vector<oracle::LiveCase> cases = oracle::cases(rules);
    while (!weighings.empty() && cases.size() > 30 && rules.after.size() < 6) {
      const Weighing& weighing = weighings[random() % weighings.size()];
      rules.after.push_back(
          {weighing, oracle::true_outcome(cases[random() % cases.size()], weighing)});
      cases = oracle::cases(rules);
    }
    SCOPED_TRACE(to_options(rules));
    const Knowledge known(rules);
    ASSERT_EQ(known.settled(), oracle::settled(rules, cases));
    for (const oracle::LiveCase& one : cases)
      ASSERT_TRUE(!known.settled() || oracle::correct(rules, known.answer(), one));
    Solver solver({.threads = 1});
    ASSERT_TRUE(verified(certificate(solver, rules, 0),
                         known.settled() ? ", a strategy" : ", no strategy"));
    ++seen[known.settled()];
  }
  EXPECT_THAT(seen, ::testing::Each(::testing::Gt(trials(10))));
}

// With at most U tilts, W weighings have 1 + 2W + ... sequences, and one light fake can use them
// all.
TEST(Further, OneLightFakeMeetsTheBoundOnTilts) {
  Solver solver;
  for (const auto& [uses, budget] : {std::pair(1, 30), {2, 7}, {3, 6}}) {
    const auto most = static_cast<Coins>(sequences_within(budget, uses));
    EXPECT_EQ(proved(solver, {.coins = most, .kind = Kind::light, .uses = uses}, budget).verdict,
              Verdict::feasible);
    EXPECT_EQ(proved(solver, {.coins = most + 1, .kind = Kind::light, .uses = uses}, budget).reason,
              Reason::counting);
  }
}

TEST(Further, LargeClassesHaveCertificates) {
  for (const auto& [options, claim] : std::vector<std::pair<const char*, const char*>>{
           {"--coins 1000 --kind light --ties arbitrary", "in 10 weighings, and none"},
           {"--weights gold:40,silver:41 --kind light", "in 4 weighings, and none"},
           {"--weights 1..27 --kind light", "in 3 weighings, and none"},
           {"--coins 1000 --truth \"5 heavy\"", "in 2 weighings, and none"},
           {"--coins 1000 --fakes 2 --kind light --goal unequal", "in 1 weighing, and none"},
           {"--coins 200 --fakes 3 --kind light --goal equal:100", "any number"},
           {"--coins 40 --fakes 20 --goal fake", "any number"},
           {"--coins 1000000 --fakes 0..1 --ties arbitrary", "any number"},
           {"--weights 1,2,4,8,16,32,64,128,256,512 --kind light", "any number"},
           {"--coins 100 --uses 1", "any number"}}) {
    EXPECT_TRUE(verified(certificate(options, {}), claim)) << options;
  }
}

TEST(Further, ThreadsDoNotChangeACertificate) {
  for (const char* options :
       {"--weights 1..20 --kind light", "--coins 60 --uses 3",
        "--coins 9 --fakes 2 --kind opposed --sizes unknown --goal direction"}) {
    Solver alone({.threads = 1});
    Solver shared({.threads = 8, .table_bytes = 100'000});
    EXPECT_EQ(certificate(alone, from_options(options), {}),
              certificate(shared, from_options(options), {}))
        << options;
  }
}

}  // namespace
}  // namespace assay::testing
