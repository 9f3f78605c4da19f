#include <gtest/gtest.h>

#include <algorithm>

#include "engine/model/knowledge.hpp"
#include "engine/model/split.hpp"
#include "search/bounds/three_sets/last_weighing.hpp"
#include "search/moves/enumerate.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/random_rules.hpp"

namespace assay {
namespace {

// A random puzzle that asks for genuine coins, and has not got them yet.
Rules random_genuine_rules(std::mt19937_64& random) {
  for (;;) {
    Rules rules = testing::random_rules(random, 7);
    rules.goal = Goal::genuine;
    rules.genuine = 1 + static_cast<Coins>(random() % (rules.coins / 2 + 1));
    const std::vector<oracle::LiveCase> cases = oracle::cases(rules);
    if (cases.size() < 100 && !oracle::settled(rules, cases)) return rules;
  }
}

TEST(LastWeighingBound, RefutesOnlyPositionsThatTheOracleLoses) {
  std::mt19937_64 random(1);
  int lost = 0;
  int refuted = 0;
  for (int puzzle = 0; puzzle < 1000; ++puzzle) {
    const Rules rules = random_genuine_rules(random);
    const Knowledge start(rules);
    const bool refutes = LastWeighingBound(start.position()).refutes_position();
    const bool feasible = oracle::feasible(rules, 1);
    ASSERT_FALSE(refutes && feasible) << testing::to_options(rules);
    lost += feasible ? 0 : 1;
    refuted += refutes ? 1 : 0;
  }
  EXPECT_GT(refuted, lost / 2);
}

TEST(LastWeighingBound, RefutesOnlyWeighingsThatTheOracleLosesAfter) {
  std::mt19937_64 random(2);
  int refuted = 0;
  for (int puzzle = 0; puzzle < 300; ++puzzle) {
    const Rules rules = random_genuine_rules(random);
    const std::vector<Weighing> weighings = oracle::weighings(rules);
    const Knowledge start(rules);
    LastWeighingBound bound(start.position());
    for (int draw = 0; draw < 4 && !weighings.empty(); ++draw) {
      const Weighing& weighing = weighings[random() % weighings.size()];
      if (!bound.refutes(placement_of(start, weighing))) continue;
      ++refuted;
      EXPECT_TRUE(std::ranges::any_of(kOutcomes, [&](Outcome outcome) {
        Rules later = rules;
        later.after.push_back({weighing, outcome});
        return !oracle::feasible(later, 1);
      })) << testing::to_options(rules);
    }
  }
  EXPECT_GT(refuted, 100);
}

// Classes larger than the oracle can take, against plain enumeration.
TEST(LastWeighingBound, KeepsEveryWinOnLargerClasses) {
  const auto each_weighing = [](const Position& position, Budget budget, auto visit) {
    return enumerate(position, budget, whole_box(position), visit).has_value();
  };
  const auto won_in_one = [&](const Position& position) {
    return settled(position) || !each_weighing(position, 1, [&](const Placement& placement) {
             return !std::ranges::all_of(kOutcomes, [&](Outcome outcome) {
               return settled(split(position, placement, outcome).position);
             });
           });
  };
  int refuted = 0;
  for (const char* options : {"--coins 14 --fakes 4 --kind light --goal genuine:4",
                              "--coins 14 --fakes 5 --kind light --goal genuine:3",
                              "--coins 12 --fakes 3 --kind unknown --goal genuine:4"}) {
    const Knowledge start(testing::from_options(options));
    const Position position =
        start.after({CoinSet::run(1, 5), CoinSet::run(6, 10)}, Outcome::left_lighter)->position();
    LastWeighingBound bound(position);
    each_weighing(position, 2, [&](const Placement& placement) {
      // With every class cut, the enumeration would take too long.
      const auto whole = std::ranges::count(placement, Cut{});
      if (whole == 0 || !bound.refutes(placement)) return true;
      ++refuted;
      EXPECT_FALSE(std::ranges::all_of(kOutcomes, [&](Outcome outcome) {
        return won_in_one(split(position, placement, outcome).position);
      })) << options;
      return true;
    });
  }
  EXPECT_GT(refuted, 20);
}

}  // namespace
}  // namespace assay
