// The faults that the check finds, and its agreement with the oracle.
#include <fmt/format.h>

#include <map>

#include "engine/model/position.hpp"
#include "tests/presentation/drafts.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/random_rules.hpp"
#include "tools/formats/render/presentation.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

const Rules kThreeLight{.coins = 3, .kind = Kind::light};

TEST(Check, NamesEveryIllegalWeighing) {
  EXPECT_THAT(judged("1 2 v 3\n1 1 v 2 3\n1 v 7\n1 2 v 3 4\n1 v 1", {.coins = 4, .pan_limit = 1}),
              AllOf(HasSubstr("line 1 has unequal pans: 2 coins against 1"),
                    HasSubstr("line 2 has coin 1 twice"), HasSubstr("line 3 has coin 7, but"),
                    HasSubstr("line 4 has 2 coins on a pan, but the limit is 1"),
                    HasSubstr("line 5 has coin 1 on both pans")));
}

TEST(Check, GivesTheCaseThatRefutesALeaf) {
  EXPECT_THAT(judged("1 v 2\n < 2 light\n = impossible", kThreeLight),
              AllOf(HasSubstr("after <, coin 1 is light, but line 2 says 2 light"),
                    HasSubstr("after =, coin 3 is light, but line 3 says impossible")));
  EXPECT_THAT(judged("1 v 2\n < 1 light", {.coins = 3, .goal = Goal::identify}),
              HasSubstr("it may be that coin 2 is heavy, but line 2 says 1 light"));
}

TEST(Check, ChecksADecodingTable) {
  EXPECT_THAT(judged("1 v 2\n1 v 3\n<< 1 light\n<= 3 heavy", {.coins = 3}),
              AllOf(HasSubstr("1 fault"), HasSubstr("coin 2 is heavy, but line 4 says 3 heavy")));
}

TEST(Check, CallsABranchMissingOnlyWhenItMayBeCompleted) {
  const std::string opening = "1 2 3 v 4 5 6\n < 1 v 2\n > 4 v 5";
  EXPECT_THAT(judged(opening, {.coins = 9, .kind = Kind::light}, 2),
              AllOf(HasSubstr("incomplete"), HasSubstr("the branch = of line 1 is missing"),
                    HasSubstr("starting with 7 v 8")));
  EXPECT_THAT(judged(opening, {.coins = 10, .kind = Kind::light}, 2),
              AllOf(HasSubstr("wrong"), HasSubstr("Nothing completes it in 1 more weighing")));
}

TEST(Check, WantsOneWeighingALevelOfAFixedPlan) {
  const Rules fixed{.coins = 3, .fixed = true};
  EXPECT_THAT(judged("1 v 2\n < 1 v 3\n = 3 v 1\n > 1 v 3", fixed), HasSubstr("is valid"));
  EXPECT_THAT(judged("1 v 2\n < 1 v 3\n = 2 v 3\n > 1 v 3", fixed),
              HasSubstr("line 3: weighing 2 differs"));
}

TEST(Check, WorksOnClassesOfHugePuzzles) {
  const Rules rules{
      .coins = 3'000'000'000, .kind = Kind::light, .goal = Goal::genuine, .genuine = 2'000'000'000};
  const std::string weighing = "1..1000000000 v 1000000001..2000000000\n";
  EXPECT_THAT(judged(weighing + "= 1..2000000000 genuine", rules), HasSubstr("is valid"));
  EXPECT_THAT(judged(weighing + "= 1..2000000000 2500000000 genuine", rules),
              HasSubstr("it may be that coin 2500000000 is light"));
  EXPECT_THAT(judged(weighing + "= 1..5 genuine", rules),
              HasSubstr("2000000000 genuine coins are wanted"));
}

Case case_of(const oracle::LiveCase& live) {
  Case one;
  for (Coins coin = 1; coin <= std::ssize(live.weights); ++coin) {
    if (live.weights[coin - 1] != 0)
      (live.weights[coin - 1] > 0 ? one.heavy : one.light).insert(coin);
  }
  return one;
}

TEST(Check, FindsACounterexampleJustWhenThereIsOne) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 4000; ++round) {
    const Rules rules = random_rules(random);
    const auto some_coins = [&] {
      CoinSet coins;
      while (random() % 3 == 0) coins.insert(static_cast<Coins>(random() % rules.coins) + 1);
      return coins;
    };
    const Conclusion conclusion{some_coins(), some_coins(), some_coins(), some_coins(),
                                random() % 3 == 0};
    std::vector<Case> refuting;
    for (const oracle::LiveCase& live : oracle::cases(rules)) {
      if (!holds(conclusion, case_of(live), rules)) refuting.push_back(case_of(live));
    }
    const std::optional<Case> found = counterexample(conclusion, Knowledge(rules), rules);
    ASSERT_EQ(found.has_value(), !refuting.empty())
        << to_options(rules) << ": " << formats::to_text(conclusion, rules);
    ASSERT_TRUE(!found || std::ranges::count(refuting, *found) > 0) << to_options(rules);
  }
}

bool oracle_accepts(const Rules& rules, const std::vector<oracle::LiveCase>& cases,
                    std::span<const Weighing> plan) {
  if (cases.empty() || plan.empty()) return cases.empty() || oracle::settled(rules, cases);
  return std::ranges::all_of(kOutcomes, [&](Outcome outcome) {
    return oracle_accepts(rules, oracle::after(rules, cases, {plan.front(), outcome}),
                          plan.subspan(1));
  });
}

TEST(Check, JudgesRandomPlansAsTheOracleDoes) {
  std::mt19937_64 random(2);
  std::array<int, 2> seen{};
  for (int round = 0; round < 1500; ++round) {
    const Rules rules = round < 1000 ? random_rules(random) : random_further_rules(random, 4);
    const std::vector<Weighing> legal = oracle::weighings(rules);
    if (legal.empty()) continue;
    Plan plan(random() % 4 + 1);
    std::string text;
    for (Weighing& weighing : plan)
      text += formats::to_text(weighing = legal[random() % legal.size()]) + '\n';
    std::map<Coins, Coins> uses;
    bool valid = oracle_accepts(rules, oracle::cases(rules), plan);
    for (const auto& [left, right] : plan)
      for (const Coins coin : (left | right).list())
        valid = ++uses[coin] <= rules.uses.value_or(kMaxBudget) && valid;
    ++seen[valid];
    ASSERT_THAT(judged(text, rules, std::ssize(plan)), HasSubstr(valid ? "is valid" : "is wrong"))
        << to_options(rules) << '\n'
        << text;
  }
  EXPECT_THAT(seen, ::testing::Each(::testing::Gt(100)));
}

TEST(Check, AcceptsWhatSolvePrintsUnderAllRules) {
  std::mt19937_64 random(3);
  Solver solver({.threads = 1});
  const Stop never;
  int printed = 0;
  for (int round = 0; round < 1000; ++round) {
    Rules rules = round < 600 ? random_rules(random, 5) : random_further_rules(random, 4);
    rules.fixed = round % 3 == 0 && !rules.truth;
    const Solution solution = solve(solver, rules, 4);
    if (solution.verdict != Verdict::feasible) continue;
    std::ostringstream text;
    formats::write_text(text,
                        {formats::describe(rules), "Feasible.", "", rules.coins, rules.reference,
                         strategy_of(solver, rules, solution, never), solution.plan});
    ASSERT_THAT(judged(text.str(), rules, 4), HasSubstr("is valid")) << to_options(rules) << '\n'
                                                                     << text.str();
    ASSERT_THAT(judged(text.str(), rules, 4), ::testing::Not(HasSubstr("nothing  #")))
        << text.str();
    ++printed;
  }
  EXPECT_GT(printed, 150);
}

}  // namespace
}  // namespace assay::testing
