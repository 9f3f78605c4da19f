#include "assay/capacity.hpp"
#include "assay/errors.hpp"
#include "search/bounds/counting.hpp"
#include "search/family.hpp"
#include "search/plans/by_word/one_fake.hpp"
#include "search/walks.hpp"
#include "tests/cli/checks.hpp"
#include "tests/support/oracle.hpp"

namespace assay::testing {
namespace {

std::string capacity_rows(const std::string& options) {
  return output_of("assay capacity --format csv " + options + " 2>notes | tail -n +2 | xargs");
}

// The walk from a bound of 1000, where `feasible` and `unknown` list the counts with those
// verdicts.
Capacity walked(const CoinSet& feasible, const CoinSet& unknown, Coins refutations = 1000) {
  Capacity capacity{.at_most = 1000};
  walk_down(capacity, {{1, kMaxCoins}, refutations}, [&](Coins coins) {
    if (unknown.contains(coins)) return Verdict::unknown;
    return feasible.contains(coins) ? Verdict::feasible : Verdict::impossible;
  });
  return capacity;
}

std::vector<Rules> small_families() {
  std::vector<Rules> families;
  for (const Kind kind : {Kind::light, Kind::unknown, Kind::mixed, Kind::opposed}) {
    for (const Range fakes : {Range{0, 1}, Range{0, 2}, Range{2, 2}, Range{1, 4}}) {
      for (const Goal goal : {Goal::full, Goal::identify, Goal::count}) {
        families.push_back({.fakes = fakes, .kind = kind, .goal = goal});
      }
    }
  }
  return families;
}

TEST(Capacity, OneFake) {
  EXPECT_EQ(capacity_rows("--weighings 1..3,20"),
            "1,1,0,true,0 2,4,3,true,3 3,13,12,true,12 20,1743392200,1743392199,true,1743392199\n");
  EXPECT_EQ(capacity_rows("--weighings 3 --reference 1"), "3,13,13,true,13\n");
  EXPECT_EQ(capacity_rows("--weighings 3 --goal identify"), "3,14,13,true,13\n");
}

TEST(Capacity, AnImpossibleCountDoesNotHideALargerFeasibleOne) {
  EXPECT_EQ(capacity_rows("--fixed --kind light --fakes 0..1 --weighings 2"), "2,8,8,true,8\n");
  const Capacity lone = walked({3, 977}, {});
  EXPECT_EQ(lone.found, 977);
  EXPECT_TRUE(lone.proved());
}

TEST(Capacity, AnUnknownCountLeavesAnInterval) {
  const Capacity open = walked(CoinSet::run(3, 500), CoinSet::run(990, 995));
  EXPECT_EQ(open.found, 500);
  EXPECT_EQ(open.at_most, 995);
  const Capacity weary = walked(CoinSet::run(3, 500), {}, 10);
  EXPECT_EQ(weary.found, 500);
  EXPECT_EQ(weary.at_most, 990);

  const Ran ran = run("assay capacity --weighings 19 --coins 30..30 --time-limit 0.1" + kOpenRules);
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(ran.out, ::testing::ContainsRegex("0\\.\\.30 +no\n"));
}

TEST(Capacity, NothingIsProvedAboutCountsThatWereNotTried) {
  EXPECT_EQ(capacity_rows("--goal direction --weighings 2"), "2,,100,false,\n");
  EXPECT_EQ(capacity_rows("--coins 10 --weighings 3"), "3,13,10,false,13\n");
  EXPECT_EQ(capacity_rows("--coins 13..20 --weighings 3"), "3,13,0,false,12\n");
}

TEST(Capacity, APanLimitGivesABoundOfItsOwn) {
  EXPECT_EQ(capacity_rows("--kind light --pan-limit 1 --weighings 20"),
            "20,3486784401,41,true,41\n");
}

TEST(Capacity, TheLastGroupGrows) {
  EXPECT_EQ(capacity_rows("--group 3:1:light --group 1:1:light --weighings 3"),
            "3,12,12,true,12\n");
}

TEST(Family, TheCountingBoundIsTheLastCountThatPasses) {
  for (const Rules& rules : small_families()) {
    const Family family{Statement(rules)};
    for (Budget budget = 0; budget <= 3; ++budget) {
      Coins last = 0;
      for (Coins coins = family.sizes().low; coins <= 30; ++coins) {
        try {
          if (!exceeds_bound(Knowledge(family.with(coins)).position(), budget)) last = coins;
        } catch (const NoCases&) {
          last = coins;
        }
      }
      EXPECT_EQ(family.counting_bound(budget).value_or(30), last);
    }
  }
}

// Here 3 coins are settled, but neither 2 nor any more.
TEST(Family, CountingSetsNoBoundOnGenuineCoins) {
  EXPECT_THAT(output_of("assay capacity --fakes 2 --kind light --goal genuine --after '1 = 2' "
                        "--weighings 0 --format csv"),
              HasSubstr("\n0,,3,false,\n"));
}

TEST(Family, TheOracleFindsNothingPastThePanBound) {
  int bounded = 0;
  for (Rules rules : small_families()) {
    rules.pan_limit = rules.reference = 1;
    const Family family{Statement(rules)};
    for (Budget budget = 0; budget <= 2; ++budget) {
      const std::optional<Coins> bound = family.pan_bound(budget);
      if (!bound) continue;
      ++bounded;
      EXPECT_FALSE(oracle::feasible(family.with(*bound + 1), budget));
    }
  }
  EXPECT_GT(bounded, 50);
}

}  // namespace
}  // namespace assay::testing
