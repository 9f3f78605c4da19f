#include <gmock/gmock.h>

#include "assay/errors.hpp"
#include "engine/base/count.hpp"
#include "engine/strategy/rotation.hpp"
#include "engine/strategy/trisection.hpp"
#include "tests/support/replay.hpp"
#include "tests/support/run.hpp"

namespace assay::testing {
namespace {

using ::testing::HasSubstr;

void expect_method(const Construction& construction, const Rules& rules, Budget budget) {
  EXPECT_EQ(construction.budget, budget);
  EXPECT_TRUE(replays(rules, budget, Node(Knowledge(rules), construction.strategy))) << rules.coins;
}

TEST(Rotation, ReplaysAtEachCapacity) {
  Budget budget = 2;
  for (const Coins coins : {3, 12, 39, 120}) {
    for (const Rules& rules : {Rules{.coins = coins}, Rules{.coins = coins, .fakes = {0, 1}},
                               Rules{.coins = coins, .goal = Goal::identify},
                               Rules{.coins = coins + 1, .goal = Goal::identify}}) {
      expect_method(rotation(rules, {}), rules, budget);
    }
    ++budget;
  }
}

TEST(Rotation, MovesTheLargestBlocksFirst) {
  const std::vector<Blocks> blocks = rotation_blocks(12);
  EXPECT_EQ(rotated(blocks, 0), (Weighing{{1, 2, 3, 4}, {5, 6, 7, 8}}));
  EXPECT_EQ(rotated(blocks, 1), (Weighing{{5, 6, 7, 4}, {9, 10, 11, 8}}));
  EXPECT_EQ(rotated(blocks, 2), (Weighing{{5, 6, 7, 8}, {9, 10, 11, 12}}));
}

TEST(Trisection, ReplaysForEveryNumberOfCoins) {
  for (Coins coins = 1; coins <= 82; ++coins) {
    const Rules rules{.coins = coins, .kind = coins % 2 == 0 ? Kind::light : Kind::heavy};
    expect_method(trisection(rules, {}), rules, budget_for(coins));
  }
}

TEST(Methods, PointToTheSearchOnOtherPuzzles) {
  for (const std::string options :
       {"rotation --coins 13", "rotation --coins 11", "rotation --coins 12 --weighings 2",
        "rotation --coins 12 --kind light", "rotation --coins 12 --fixed",
        "rotation --coins 13 --goal identify --fakes 0..1", "trisection --coins 9",
        "trisection --coins 10 --kind light --weighings 2",
        "trisection --coins 9 --kind light --fakes 2",
        "trisection --coins 9 --kind light --lies 1"}) {
    const Ran ran = run("assay solve --method " + options);
    EXPECT_EQ(ran.status, 2) << options;
    EXPECT_THAT(ran.err, HasSubstr("--method search")) << options;
  }
}

TEST(Methods, TeachAndExport) {
  const Ran ran =
      run("set -eo pipefail; assay solve --coins 39 --method rotation | tee t; assay verify "
          "--coins 39 t;"
          "assay solve --coins 39 --method rotation -o s.json; assay-check s.json");
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_THAT(ran.out, HasSubstr("B9 = 14..22,  B3 = 23 24 25,  B1 = 26"));
  EXPECT_THAT(ran.out, HasSubstr("Weighing 3: B9+B3+A1 v C9+C3+B1"));
}

}  // namespace
}  // namespace assay::testing
