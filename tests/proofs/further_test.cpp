// The rules from --weights to --truth and the goals from fake to unequal, against the oracle and
// the checker, alone and in combination.
#include <gmock/gmock.h>

#include <map>

#include "search/adaptive/dead_end.hpp"
#include "search/bounds/counting.hpp"
#include "search/posed.hpp"
#include "search/runtime/key.hpp"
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

TEST(Further, ManyFakesOrCoinsAreCertified) {
  for (const auto& [options, least] :
       {std::pair("--coins 200 --fakes 100 --kind light --goal unequal", 1),
        {"--coins 700 --fakes 350 --kind light --goal unequal", 1},
        {"--coins 53 --fakes 3 --goal any", 3},
        {"--coins 11 --fakes 0..11 --kind light --truth \"1..7 light\"", 3},
        {"--coins 44 --fakes 2 --kind light --goal fake", 5},
        {"--coins 803 --uses 2", 29},
        {"--coins 40 --fakes 39 --kind light --fixed", 4},
        {"--coins 189 --kind light --uses 2 --fixed", 10}}) {
    Solver solver;
    const Rules rules = from_options(options);
    EXPECT_EQ(solve(solver, rules, std::nullopt).budget, least) << options;
    EXPECT_TRUE(verified(certificate(solver, rules, std::nullopt), "none does in fewer"));
  }
  EXPECT_TRUE(verified(
      certificate("--coins 144 --weights 1..44,99:100 --fakes 2 --kind light --goal fake", 4),
      "no strategy"));
  EXPECT_TRUE(verified(certificate("--coins 285 --fakes 5 --kind light", 26)));
}

TEST(Further, ManyCoinsAreWonByDoublingOrByHeapsWithARest) {
  for (const auto& [options, budget] :
       {std::pair("--coins 53 --fakes 0..53 --kind light --truth \"1..25 light\"", 5),
        {"--coins 24 --fakes 0..24 --kind heavy --truth \"1..18 heavy\"", 5},
        {"--coins 100001 --fakes 2 --kind opposed --sizes unknown --goal direction", 4},
        {"--coins 100003 --fakes 2 --kind opposed --sizes unknown --goal direction", 4},
        {"--coins 113 --fakes 1..3 --goal direction", 4},
        {"--coins 196 --fakes 0..4 --kind light --goal count", 19}})
    EXPECT_TRUE(verified(certificate(options, budget), ", a ")) << options;
}

// A term has more fakes than a byte holds, and so has a label.
TEST(Further, HundredsOfFakesAreToldApart) {
  const std::string rules = "--coins 260 --reference 260 --kind light --goal count --fakes ";
  EXPECT_TRUE(verified(certificate(rules + "0..256", 0), "no strategy"));
  EXPECT_TRUE(verified(certificate("--group 256:256:light --group 3:1:light", 1), ", a strategy"));
  EXPECT_EQ(count_answers(Knowledge(from_options(rules + "0..260")).position()), 261);
  const auto key = [](const std::string& fakes) {
    return Key(Knowledge(from_options("--coins 999 --fakes " + fakes)).position(), 0).bytes;
  };
  EXPECT_NE(key("258 --kind light"), key("2 --kind light"));
  EXPECT_NE(key("512 --kind light"), key("2 --kind heavy"));
}

TEST(Further, TheGreedyStrategyIsRightUnderAllRules) {
  std::mt19937_64 random(9);
  Solver solver(with(kAlwaysSlack));
  int found = 0;
  for (int round = 0; round < trials(1000) && !HasFailure(); ++round) {
    Rules rules = round % 2 == 0 ? random_rules(random, 7) : random_further_rules(random, 5);
    rules.fixed = false;
    SCOPED_TRACE(to_options(rules));
    const Posed puzzle{Knowledge(rules), false};
    const Result result = decide(puzzle.start, Section::at_once, 12, Context(solver.search()), 0);
    ASSERT_FALSE(result.lost());
    if (!result.won()) continue;
    ++found;
    Solution solution = puzzle.solution_of(result, 12);
    solution.budget = solution.guide->weighings;
    EXPECT_TRUE(replays(rules, *solution.budget, puzzle.strategy(solver, solution)));
  }
  EXPECT_GT(found, trials(400));
}

}  // namespace
}  // namespace assay::testing
