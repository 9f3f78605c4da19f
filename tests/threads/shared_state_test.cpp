// What the threads share: the position table, the parallel loop and the solver. CI also runs these
// under ThreadSanitizer.
#include <gtest/gtest.h>

#include <bit>
#include <map>
#include <set>
#include <sstream>
#include <thread>

#include "assay/solve.hpp"
#include "assay/solver.hpp"
#include "engine/model/knowledge.hpp"
#include "search/game.hpp"
#include "search/runtime/context.hpp"
#include "search/runtime/position_table.hpp"
#include "tests/support/random_rules.hpp"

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
        ASSERT_EQ(*found->result.won_by<Placement>(), (Placement{{coins, coins + 1}}));
      }
      table.store(key, {Win(Placement{{coins, coins + 1}}), 1});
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
  const Position start = Knowledge({.coins = 9}).position();
  std::set<std::string> keys{Key(start, 2).bytes, Key(start, 3).bytes,
                             Key::of_total(start, 2).bytes};
  const std::vector<Game> others{{.goal = Goal::identify},
                                 {.wanted = 1},
                                 {.cleared = 1},
                                 {.instrument = {.pan_limit = 1}},
                                 {.instrument = {.weights = true}},
                                 {.instrument = {.uses = true}},
                                 {.instrument = {.ties = true}},
                                 {.instrument = {.truth = true}}};
  for (const Game& game : others) keys.insert(Key({game, start.sizes, start.patterns}, 2).bytes);
  EXPECT_EQ(keys.size(), 3 + others.size());
}

TEST(PositionTable, EqualKeysMeanEqualPositions) {
  std::mt19937_64 random(1);
  std::map<std::string, Position> by_key;
  int repeats = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    const Position position = Knowledge(testing::random_rules(random, 4)).position();
    const auto [entry, fresh] = by_key.emplace(Key(position, 3).bytes, position);
    ASSERT_EQ(entry->second, position);
    repeats += fresh ? 0 : 1;
  }
  EXPECT_GT(repeats, 100);
}

TEST(Context, FindsTheFirstIndexAndAbandonsLaterOnes) {
  Solver solver({.threads = 4});
  const Context context(solver.search());
  const auto endless_past_seven = [](std::size_t i, const Context&) {
    if (i <= 7) return i == 7;
    for (;;) Watch::poll();
  };
  EXPECT_EQ(context.find_first(100, true, endless_past_seven), 7U);
  EXPECT_EQ(context.find_first(100, true, [](auto, const Context&) { return false; }), 100U);
  EXPECT_NEAR(solver.statistics().share_done, 1, 1e-9);

  const auto stops = [](std::size_t i, const Context&) {
    return i == 50 ? throw Stopped(StopCause::time) : false;
  };
  EXPECT_THROW(context.find_first(100, true, stops), Stopped);
}

// Every parallel path, with several callers on one solver and a table that keeps forgetting.
TEST(Solver, ServesSeveralThreadsAsItServesOne) {
  const auto proofs = [](Solver& solver) {
    std::ostringstream all;
    for (const char* options :
         {"--coins 38 --fakes 2 --kind light", "--coins 17 --fakes 2 --kind light --pan-limit 2",
          "--coins 6 --fakes 1..5 --kind light --goal count", "--coins 12 --lies 1",
          "--coins 11 --fakes 0..2 --kind light --goal count", "--coins 13 --fakes 6 --kind light",
          "--coins 14 --fakes 4 --kind light --goal genuine:4",
          "--coins 7 --fakes 2 --kind light --fixed --reference 1"}) {
      const Rules rules = testing::from_options(options);
      const Solution least = solve(solver, rules, std::nullopt);
      write_certificate(all, solver, rules, least, rules.fixed);
    }
    all << least_average(solver, {.coins = 26}, std::nullopt).total;
    all << least_average(solver, {.coins = 15, .fakes = {2, 2}, .kind = Kind::light}, std::nullopt)
               .total;
    return all.str();
  };
  const auto eager =
      std::make_shared<const Settings>(Settings{.cases_worth_threads = 0, .steps_of_one_box = 16});
  Solver alone({.threads = 1, .settings = eager});
  const std::string expected = proofs(alone);

  Solver shared({.threads = 4, .table_bytes = 200'000, .settings = eager});
  const auto call = [&] { EXPECT_TRUE(proofs(shared) == expected); };
  const std::jthread first(call);
  const std::jthread second(call);
}

// Codes of three pegs in four colours, where a guess shows how many pegs are right.
TEST(ListedGame, ThreadsShareItsChoicesSymmetriesAndTotals) {
  constexpr std::uint32_t kCodes = 64;
  games::Listing listing{};
  for (std::uint32_t right = 0; right <= 3; ++right) {
    listing.outcomes.push_back(std::to_string(right));
    listing.cells.push_back({{right}});
  }
  for (std::uint32_t code = 0; code < kCodes; ++code) {
    listing.cases.push_back({std::to_string(code), {code}});
    listing.answers.push_back(listing.tests.emplace_back(std::to_string(code)));
    for (std::uint32_t guess = 0; guess < kCodes; ++guess)
      listing.grid.push_back((code % 4 == guess % 4) + (code / 4 % 4 == guess / 4 % 4) +
                             (code / 16 == guess / 16));
  }
  const auto table = std::make_shared<const games::Table>(std::move(listing));
  std::set<std::pair<Budget, Count>> results;
  for (const int threads : {1, 4}) {
    Solver solver({.threads = threads});
    games::Posed worst(solver, {table});
    games::Posed average(solver, {.table = table, .average = true});
    results.emplace(games::least_budget(solver, worst).budget.value(),
                    games::least_total(solver, average, std::nullopt).total);
    EXPECT_GT(solver.statistics().listed_positions, 100);
  }
  EXPECT_EQ(results.size(), 1);
}

}  // namespace
}  // namespace assay
