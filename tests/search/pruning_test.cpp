// Each rule that skips work, against the plain way.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "engine/model/split.hpp"
#include "search/adaptive/solver.hpp"
#include "search/bounds/counting.hpp"
#include "search/bounds/reach.hpp"
#include "search/bounds/thinning.hpp"
#include "search/moves/branches.hpp"
#include "search/moves/enumerate.hpp"
#include "search/moves/outcome_counter.hpp"
#include "tests/search/positions.hpp"

namespace assay {
namespace {

TEST(Bounds, NeverRuleOutWhatTheOracleWins) {
  std::mt19937_64 random(1);
  int tight = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    Rules rules = testing::random_rules(random, 5);
    if (trial % 2 == 0) rules.goal = Goal::identify;
    const Budget least = least_by_counting(Knowledge(rules).position());
    if (least == 0 || least > 4) continue;
    ASSERT_FALSE(oracle::feasible(rules, least - 1)) << testing::to_options(rules);
    tight += least <= 3 && oracle::feasible(rules, least);
  }
  EXPECT_GT(tight, 50);
}

TEST(Bounds, OutOfReachOnlyWhatTheOracleLoses) {
  std::mt19937_64 random(5);
  int lost = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    Rules rules = testing::random_rules(random, 7);
    rules.pan_limit = 1;
    for (Budget budget = 0; out_of_reach(Knowledge(rules).position(), budget); ++budget) {
      lost += budget > 0;
      ASSERT_FALSE(oracle::feasible(rules, budget)) << testing::to_options(rules);
    }
  }
  EXPECT_GT(lost, 30);
}

TEST(Bounds, CountAnswersAndMirrors) {
  const auto least = [](const Rules& rules) {
    return least_by_counting(Knowledge(rules).position());
  };
  EXPECT_EQ(least({.coins = 13}), 3);
  EXPECT_EQ(least({.coins = 14}), 4);
  EXPECT_EQ(least({.coins = 14, .goal = Goal::identify}), 3);
  EXPECT_EQ(least({.coins = 15, .goal = Goal::identify}), 4);
  EXPECT_EQ(least({.coins = 12, .lies = 1}), 6);
  EXPECT_EQ(count_answers(Knowledge({.coins = 14, .goal = Goal::identify}).position()), 14U);
}

TEST(Thinning, LosesOnlyWhatTheOracleLoses) {
  std::mt19937_64 random(4);
  Solver solver;
  int lost = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    Rules rules = testing::random_rules(random, 6);
    rules.goal = std::array{Goal::direction, Goal::detect, Goal::count}[trial % 3];
    const Position position = Knowledge(rules).position();
    const auto part = position.sizes.empty() ? std::nullopt : thinned(position, 1, {});
    for (Budget budget = 0; part && budget <= 3; ++budget) {
      if (solver.wins(part->branch.position, budget)) break;
      ++lost;
      ASSERT_FALSE(oracle::feasible(rules, budget)) << testing::to_options(rules);
    }
  }
  EXPECT_GT(lost, 50);
}

TEST(Branches, AreIdleOnlyWhenAnOutcomeMayTeachNothing) {
  std::mt19937_64 random(6);
  int idle = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const Rules rules = testing::random_midgame(random, 5);
    const Knowledge knowledge(rules);
    const std::vector<oracle::LiveCase> cases = oracle::cases(rules);
    for (const Weighing& weighing : oracle::weighings(rules)) {
      if (!Branches(knowledge.position(), knowledge.placement_of(weighing), 3, {}).idle()) continue;
      ++idle;
      ASSERT_TRUE(std::ranges::any_of(kOutcomes, [&](Outcome outcome) {
        return oracle::after(cases, {weighing, outcome}) == cases;
      })) << testing::to_options(rules);
    }
  }
  EXPECT_GT(idle, 100);
}

TEST(OutcomeCounter, CountsWhatListingCounts) {
  std::mt19937_64 random(2);
  for (int trial = 0; trial < 300; ++trial) {
    const Rules rules = testing::random_midgame(random, 6);
    const Knowledge knowledge(rules);
    const Position& position = knowledge.position();
    const std::vector<Placement> placements = testing::all_placements(position);
    const auto listed = [&](const Placement& placement) {
      OutcomeCounts loads{};
      const Weighing weighing = knowledge.weighing_of(placement);
      for (const Case& one : knowledge.list_cases(SIZE_MAX))
        ++loads[index(outcome_of(one, weighing))];
      return loads;
    };
    Placement placement = placements[random() % placements.size()];
    OutcomeCounter counter(position, {});
    counter.place(placement);
    ASSERT_EQ(counter.loads(), listed(placement)) << testing::to_options(rules);

    const std::size_t cls = random() % placement.size();
    counter.focus(cls, counter.loads());
    placement[cls] = placements[random() % placements.size()][cls];
    ASSERT_EQ(counter.loads_if(parts_of(placement[cls], position.sizes[cls])), listed(placement));
  }
}

Placement mirrored(Placement placement) {
  for (Cut& cut : placement) std::swap(cut.left, cut.right);
  return placement;
}

TEST(Enumerate, SkipsOnlyMirrorsAndWeighingsPastTheBound) {
  std::mt19937_64 random(3);
  int skipped = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    const Rules rules = testing::random_midgame(random, 7);
    SCOPED_TRACE(testing::to_options(rules));
    const Position position = Knowledge(rules).position();
    const Budget budget = least_by_counting(position) + (trial % 4 == 0 ? 1 : 0);

    std::set<Placement> visited;
    const auto visit = [&](const Placement& placement) {
      return legal(position, placement) && visited.insert(placement).second;
    };
    for (const Box& box : BoxDivider(position, kDefaultSettings).pieces(1 + trial % 9))
      ASSERT_TRUE(enumerate(position, budget, box, {}, visit));

    for (const Placement& placement : testing::all_placements(position)) {
      if (placement < mirrored(placement)) {
        ASSERT_FALSE(visited.contains(placement));
      } else if (legal(position, placement) && !visited.contains(placement)) {
        ++skipped;
        ASSERT_TRUE(std::ranges::any_of(kOutcomes, [&](Outcome outcome) {
          return exceeds_bound(split(position, placement, outcome).position, budget - 1);
        }));
      }
    }
  }
  EXPECT_GT(skipped, 1000);
}

TEST(Enumerate, SaysWhenItIsCutShort) {
  const Position position = Knowledge({.coins = 1000}).position();
  const auto go_on = [](const Placement&) { return true; };
  EXPECT_FALSE(enumerate(position, 20, whole_box(position), {}, go_on, 100));
  EXPECT_TRUE(enumerate(position, 20, whole_box(position), {}, go_on));
}

}  // namespace
}  // namespace assay
