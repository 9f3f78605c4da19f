// What the threads share: the position table and the parallel loop.
#include <gtest/gtest.h>

#include <set>
#include <thread>

#include "engine/model/knowledge.hpp"
#include "search/adaptive/solver.hpp"
#include "search/runtime/context.hpp"
#include "search/runtime/position_table.hpp"

namespace assay {
namespace {

TEST(PositionTable, ForgetsButNeverConfuses) {
  constexpr std::size_t kBytes = 1 << 18;
  PositionTable table(kBytes);
  const Position start = Knowledge({.coins = 3}).position();
  std::atomic<int> remembered = 0;
  const auto work = [&] {
    Position position = start;
    for (Coins turn = 0; turn < 40'000; ++turn) {
      const Coins coins = position.sizes[0] = turn % 2 == 0 ? turn : turn / 100;
      Key key(position, 5);
      key.hash &= 0x3f'0000'00ff;  // so that many collide
      if (const auto found = table.find(key)) {
        ++remembered;
        ASSERT_EQ(found->placement, (Placement{{coins, coins + 1}}));
      }
      table.store(key, {Standing::won, 1, {{coins, coins + 1}}});
    }
  };
  {
    const std::jthread first(work);
    const std::jthread second(work);
  }
  EXPECT_GT(remembered, 10'000);
  EXPECT_LE(table.bytes(), kBytes);
}

TEST(PositionTable, KeysHoldEveryRule) {
  std::set<std::string> keys;
  const std::vector<Rules> puzzles{{.coins = 9},
                                   {.coins = 9, .reference = 1},
                                   {.coins = 9, .kind = Kind::light},
                                   {.coins = 9, .kind = Kind::heavy},
                                   {.coins = 9, .goal = Goal::identify},
                                   {.coins = 9, .goal = Goal::genuine},
                                   {.coins = 9, .goal = Goal::genuine, .genuine = 2},
                                   {.coins = 9, .lies = 1},
                                   {.coins = 9, .pan_limit = 1}};
  for (const Rules& rules : puzzles)
    for (const Budget budget : {2, 3}) keys.insert(Key(Knowledge(rules).position(), budget).bytes);
  EXPECT_EQ(keys.size(), 2 * puzzles.size());
}

TEST(Context, FindsTheFirstIndexAndAbandonsLaterOnes) {
  Solver solver({.threads = 4});
  const Stop never;
  std::atomic<double> done;
  solver.run([&] {
    const Context context(never, true, done);
    const auto endless_past_seven = [](std::size_t i, const Context& piece) {
      if (i <= 7) return i == 7;
      for (;;) piece.check();
    };
    EXPECT_EQ(context.find_first(100, true, endless_past_seven), 7U);
    EXPECT_EQ(context.find_first(100, true, [](auto, const Context&) { return false; }), 100U);
    EXPECT_NEAR(done, 1, 1e-9);

    const auto stops = [](std::size_t i, const Context&) {
      return i == 50 ? throw Stopped(StopCause::time) : false;
    };
    EXPECT_THROW(context.find_first(100, true, stops), Stopped);
  });
}

}  // namespace
}  // namespace assay
