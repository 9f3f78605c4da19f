// The position model against the oracle's listed cases, along random lines of play.
#include "engine/model/knowledge.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "search/bounds/inseparable.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/random_rules.hpp"

namespace assay {
namespace {

std::vector<int> weights_of(const Case& one, const Rules& rules) {
  std::vector<int> weights(rules.coins + rules.reference);
  for (const Coins coin : one.heavy.list()) weights[coin - 1] = 1;
  for (const Coins coin : one.light.list()) weights[coin - 1] = -1;
  return weights;
}

std::vector<oracle::LiveCase> live_cases(const Knowledge& knowledge, const Rules& rules) {
  const std::vector<Case> listed = knowledge.list_cases(SIZE_MAX);
  std::vector<oracle::LiveCase> cases;
  for (const Pattern pattern : knowledge.position().patterns)
    for (Count i = knowledge.position().cases(pattern); i > 0; --i)
      cases.push_back({weights_of(listed.at(cases.size()), rules), pattern.lies});
  return cases;
}

bool swap_changes_nothing(const std::vector<oracle::LiveCase>& cases, Coins a, Coins b) {
  const std::set all(cases.begin(), cases.end());
  return std::ranges::all_of(cases, [&](oracle::LiveCase one) {
    std::swap(one.weights[a - 1], one.weights[b - 1]);
    return all.contains(one);
  });
}

void expect_same(const Knowledge& knowledge, const Rules& rules,
                 const std::vector<oracle::LiveCase>& cases) {
  ASSERT_THAT(live_cases(knowledge, rules), ::testing::UnorderedElementsAreArray(cases));
  ASSERT_EQ(knowledge.settled(), oracle::settled(rules, cases));
  for (const oracle::LiveCase& one : cases)
    ASSERT_TRUE(!knowledge.settled() || oracle::correct(rules, knowledge.answer(), one));
  for (std::size_t a = 0; a < knowledge.position().sizes.size(); ++a)
    for (std::size_t b = 0; b < a; ++b)
      ASSERT_FALSE(swap_changes_nothing(cases, knowledge.classes()[a].runs()[0].low,
                                        knowledge.classes()[b].runs()[0].low))
          << "two classes should have merged";
}

TEST(Knowledge, HoldsExactlyTheOraclesCases) {
  std::mt19937_64 random(1);
  for (int trial = 0; trial < 600 && !HasFailure(); ++trial) {
    const Rules rules = testing::random_rules(random, 6);
    SCOPED_TRACE(testing::to_options(rules));
    const std::vector<Weighing> weighings = oracle::weighings(rules);
    std::vector<oracle::LiveCase> cases = oracle::cases(rules);
    if (cases.size() > 100) continue;
    std::optional<Knowledge> knowledge(std::in_place, rules);
    for (int step = 0; knowledge && step < 4; ++step) {
      expect_same(*knowledge, rules, cases);
      if (weighings.empty()) break;
      const Record record{weighings[random() % weighings.size()], kOutcomes[random() % 3]};
      cases = oracle::after(rules, cases, record);
      knowledge = knowledge->after(record.weighing, record.outcome);
      ASSERT_EQ(knowledge.has_value(), !cases.empty());
    }
  }
}

// The normal form may miss a renumbering, which costs only time. It must do so rarely.
TEST(Knowledge, RenumberingTheCoinsNearlyAlwaysGivesTheSamePosition) {
  std::mt19937_64 random(3);
  int compared = 0;
  int different = 0;
  while (compared < 1000) {
    Rules rules = testing::random_rules(random, 7);
    if (rules.after.empty() || !rules.groups.empty()) continue;
    const Position before = Knowledge(rules).position();
    const auto reversed = [&](const CoinSet& pan) {
      CoinSet coins;
      for (const Coins coin : pan.list())
        coins.insert(coin > rules.coins ? coin : rules.coins + 1 - coin);
      return coins;
    };
    for (auto& [weighing, outcome, loading, shown] : rules.after)
      weighing = {reversed(weighing.left), reversed(weighing.right)};
    std::ranges::reverse(rules.after);
    const Position after = Knowledge(rules).position();
    ASSERT_TRUE(std::ranges::is_permutation(before.sizes, after.sizes))
        << testing::to_options(rules);
    ASSERT_EQ(before.cases(), after.cases());
    ++compared;
    different += before == after ? 0 : 1;
  }
  EXPECT_LE(different, 10);
}

TEST(Knowledge, OneFakeNeedsFewClasses) {
  const Knowledge start({.coins = 1'000'000'000});
  const auto tilted =
      start.after(weighing_of(start, {{300'000'000, 300'000'000}}), Outcome::left_lighter);
  EXPECT_EQ(tilted->position().sizes.size(), 2U);
  EXPECT_EQ(tilted->may_be_light(), CoinSet::run(1, 300'000'000));
  EXPECT_EQ(tilted->may_be_heavy(), CoinSet::run(300'000'001, 600'000'000));
  EXPECT_EQ(tilted->cleared().size(), 400'000'000);
}

TEST(Twins, HopelessAgreesWithTheOracle) {
  std::mt19937_64 random(2);
  int found = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    const Rules rules = testing::random_rules(random, 5);
    SCOPED_TRACE(testing::to_options(rules));
    const Knowledge knowledge(rules);
    ASSERT_EQ(inseparable(knowledge.position()), oracle::inseparable(rules));

    const std::vector<Case> twins = inseparable_cases(knowledge);
    if (twins.empty()) continue;
    ++found;
    std::vector<oracle::LiveCase> cases;
    cases.reserve(twins.size());
    for (const Case& twin : twins) cases.push_back({weights_of(twin, rules)});
    ASSERT_FALSE(oracle::settled(rules, cases));
    for (const Weighing& weighing : oracle::weighings(rules))
      ASSERT_EQ(sign_of(tilt_of(twins.front(), weighing)),
                sign_of(tilt_of(twins.back(), weighing)));
  }
  EXPECT_GT(found, 50);
}

}  // namespace
}  // namespace assay
