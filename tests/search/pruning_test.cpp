// Each rule that skips work, against the plain way.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "assay/solver.hpp"
#include "engine/model/split.hpp"
#include "search/bounds/cores.hpp"
#include "search/bounds/counting.hpp"
#include "search/bounds/reach.hpp"
#include "search/driver/round.hpp"
#include "search/moves/branches.hpp"
#include "search/moves/enumerate.hpp"
#include "search/moves/outcome_counter.hpp"
#include "search/moves/partial_weighings.hpp"
#include "search/moves/witnesses.hpp"
#include "tests/search/positions.hpp"
#include "tests/support/sanitizers.hpp"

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

TEST(Bounds, TwoMixedFakesShareFewSequences) {
  std::mt19937_64 random(7);
  int refuted = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    Rules rules = testing::random_midgame(random, 6);
    rules.goal = Goal::identify;
    rules.kind = Kind::mixed;
    rules.fakes.high = std::max<Coins>(rules.fakes.low, 2);
    if (oracle::cases(rules).empty()) continue;
    for (Budget budget = 1; budget <= 3; ++budget) {
      const CountingBound bound = counting_bound(Knowledge(rules).position(), budget);
      if (!bound.exceeded() || bound.only_mirrors) continue;
      ++refuted;
      ASSERT_FALSE(oracle::feasible(rules, budget)) << testing::to_options(rules);
    }
  }
  EXPECT_GT(refuted, 30);
}

TEST(Cores, LoseOnlyWhatTheOracleLoses) {
  std::mt19937_64 random(4);
  Solver solver;
  int lost = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    const Rules rules = testing::random_midgame(random, 7);
    const std::optional<Core> core = likely_core(Knowledge(rules).position());
    for (Budget budget = 1; core && budget <= 2; ++budget) {
      if (try_to_win(solver.search(), core->branch.position, budget).won()) break;
      ++lost;
      ASSERT_FALSE(oracle::feasible(rules, budget)) << testing::to_options(rules);
    }
  }
  EXPECT_GT(lost, 30);
}

Box box_of(const Position& position, const Placement& placement) {
  Box box;
  for (const Coins coins : part_sizes(position.sizes, placement)) box.push_back({coins, coins});
  return box;
}

bool oracle_loses_after(Rules rules, const Weighing& weighing, Budget budget) {
  rules.after.push_back({weighing, {}});
  return std::ranges::any_of(kOutcomes, [&](Outcome outcome) {
    rules.after.back().outcome = outcome;
    return !oracle::feasible(rules, budget);
  });
}

TEST(PartialWeighings, RefuteOnlyWeighingsThatTheOracleLosesAfter) {
  std::mt19937_64 random(8);
  Solver solver;
  int refuted = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    const Rules rules = testing::random_midgame(random, 7);
    const Knowledge start(rules);
    if (!supports(Idea::partial_weighings, start.position())) continue;
    const std::vector<Weighing> weighings = oracle::weighings(rules);
    const Weighing& weighing = weighings[random() % weighings.size()];
    Box box = box_of(start.position(), placement_of(start, weighing));
    for (Range& range : box) range.low -= range.low > 0 && random() % 4 == 0 ? 1 : 0;
    const auto is_lost = [&](const Partial& one) {
      return !try_to_win(solver.search(), one.branch.position, 1).won();
    };
    if (!PartialWeighings(start.position(), is_lost).refute(box)) continue;
    ++refuted;
    ASSERT_TRUE(oracle_loses_after(rules, weighing, 1)) << testing::to_options(rules);
  }
  EXPECT_GT(refuted, 50);
}

TEST(Witnesses, RefuteOnlyWeighingsThatTheOracleLosesAfter) {
  std::mt19937_64 random(9);
  int refuted = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    const Rules rules = testing::random_midgame(random, 7);
    if (rules.goal != Goal::genuine) continue;
    const Knowledge start(rules);
    Witnesses witnesses(start.position());
    for (const Weighing& weighing : oracle::weighings(rules)) {
      if (random() % 8 != 0 || !witnesses.refute(placement_of(start, weighing), 0)) continue;
      ++refuted;
      ASSERT_TRUE(oracle_loses_after(rules, weighing, 0)) << testing::to_options(rules);
    }
  }
  EXPECT_GT(refuted, 200);
}

TEST(Branches, AreIdleOnlyWhenAnOutcomeMayTeachNothing) {
  std::mt19937_64 random(6);
  int idle = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const Rules rules = testing::random_midgame(random, 5);
    const Knowledge knowledge(rules);
    const std::vector<oracle::LiveCase> cases = oracle::cases(rules);
    for (const Weighing& weighing : oracle::weighings(rules)) {
      if (!Branches(knowledge.position(), placement_of(knowledge, weighing), 3).idle()) continue;
      ++idle;
      ASSERT_TRUE(std::ranges::any_of(kOutcomes, [&](Outcome outcome) {
        return oracle::after(rules, cases, {weighing, outcome}) == cases;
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
      const Weighing weighing = weighing_of(knowledge, placement);
      for (const Case& one : knowledge.list_cases(SIZE_MAX))
        ++loads[index(sign_of(tilt_of(one, weighing)))];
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
    counter.place(placement);
    ASSERT_EQ(counter.loads(), listed(placement));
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
      ASSERT_TRUE(enumerate(position, budget, box, visit));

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
  EXPECT_FALSE(enumerate(position, 20, whole_box(position), go_on, 100));
  EXPECT_TRUE(enumerate(position, 20, whole_box(position), go_on));
}

}  // namespace
}  // namespace assay
