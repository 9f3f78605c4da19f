#include <fmt/format.h>

#include <random>

#include "search/games/split.hpp"
#include "tests/games/solved.hpp"
#include "tests/support/sanitizers.hpp"

namespace assay::testing {
namespace {

void expect_certified(const std::string& game, const Given& given, const std::string& claim) {
  SolvedGame solved(example(game), given, {.threads = 2});
  EXPECT_TRUE(is_accepted(solved.certificate(), claim)) << game;
}

TEST(PublishedGames, LeastBudgets) {
  expect_certified("mastermind 4 6", {}, "wins in 5 tests, and none does in fewer");
  expect_certified("batteries 8 4", {}, "wins in 7 tests, and none does in fewer");
  expect_certified("broken 9 3", {}, "in 4 tests, and none does in fewer");
  expect_certified("cycling 6", {}, "in 3 tests, and none does in fewer");  // OEIS A279685
  expect_certified("cycling 7", {}, "in 4 tests, and none does in fewer");
}

TEST(PublishedGames, MetricDimensionsOfCubes) {  // OEIS A303735
  for (int size = 0; const int tests : {1, 2, 3, 4, 4, 5, 6, 6})
    expect_certified(fmt::format("cube {}", ++size), {{"fixed", ""}},
                     fmt::format("plan finds a right answer in {} test", tests));
}

TEST(PublishedGames, TheLeastTotalOfMastermind) {  // Koyama and Lai
  const std::string csv = example("mastermind 4 6");
  SolvedGame solved(csv, {{"minimise", "average"}}, {.threads = 2});
  EXPECT_TRUE(is_accepted(solved.certificate(),
                          "in 6 tests, with 5625/1296 on average, and none within 200"));
  EXPECT_EQ(SolvedGame(csv, {{"minimise", "average"}, {"weighings", "5"}}, {.threads = 2})
                .report.average->total,
            5626);
}

// Ulam's game: the thresholds are Pelc's, for questions that may be any set.
TEST(PublishedGames, OneLieAmongAllQuestions) {
  for (const auto& [numbers, questions] : {std::pair{2, 3}, {4, 5}, {5, 6}, {8, 6}, {9, 7}}) {
    std::string csv = "number";
    for (int set = 1; set < 1 << (numbers - 1); ++set) csv += fmt::format(",{}", set);
    for (int number = 0; number < numbers; ++number) {
      csv += fmt::format("\n{}", number);
      for (int set = 1; set < 1 << (numbers - 1); ++set) csv += set >> number & 1 ? ",yes" : ",no";
    }
    SolvedGame solved(csv, {{"lies", "1"}});
    EXPECT_TRUE(is_accepted(solved.certificate(), fmt::format("in {} tests, and none", questions)));
  }
}

std::string random_table(std::mt19937_64& random, int cases, int tests, int outcomes) {
  const bool uncertain = random() % 2 == 0;
  const bool can_win = random() % 3 == 0;
  const bool changes = random() % 3 == 0;
  const auto answers = 1 + random() % (random() % 2 == 0 ? 40 : 600);
  const bool overlap = !changes && random() % 2 == 0;
  std::string csv = "case,answer";
  for (int test = 0; test < tests; ++test) csv += fmt::format(",t{}", test);
  for (int one = 0; one < cases; ++one) {
    csv += fmt::format("\nc{},a{}", one, one % answers);
    if (overlap && random() % 2 == 0) csv += fmt::format("|a{}", random() % answers);
    for (int test = 0; test < tests; ++test) {
      csv += can_win && random() % 9 == 0 ? ",won!" : fmt::format(",{}", random() % outcomes);
      if (changes && random() % 4 == 0) csv += fmt::format(" -> c{}", one % answers);
      if (uncertain && random() % 4 == 0) csv += fmt::format("|{}", random() % outcomes);
    }
  }
  return csv;
}

// Around each edge: 32 tests, 8 outcomes and 255 labels.
TEST(GameVectors, AgreeWithThePlainCode) {
  std::mt19937_64 random(5);
  int settled = 0;
  for (int trial = 0; trial < trials(150); ++trial) {
    const int cases = std::array{3, 20, 254, 255, 256, 600}[trial % 6];
    const games::Arena arena(
        game_of(random_table(random, cases, 1 + static_cast<int>(random() % 70), 1 + trial % 19)));
    const games::Masks masks(arena, true);
    const games::Masks none(arena, false);
    ASSERT_GT(masks.bits(), 0);
    games::Splitter splitter(arena);
    for (const int one_in : {1, 2, cases / 2, cases / 3}) {
      games::States block{0};
      for (games::State state = 1; state < arena.states(); ++state)
        if (random() % one_in == 0) block.push_back(state);
      std::vector<std::uint64_t> numbers[2];
      for (const int side : {0, 1}) {
        const auto note = [&](std::uint64_t number) { numbers[side].push_back(number); };
        for (const auto what : {games::Tally::Of::labels, games::Tally::Of::states}) {
          games::Tally tally;
          tally.take(side == 0 ? masks : none, block, what);
          for (games::Test test = 0; test <= arena.tests(); ++test) {
            const auto [largest, branches, exits] =
                test < arena.tests() ? tally[test] : tally.extremes();
            note(largest), note(branches), note(exits);
            if (test < arena.tests())
              tally.for_each_count(test, [&](std::size_t, Count count) { note(count); });
          }
          tally.for_each_within(tally.extremes().largest + 1, note);
        }
        std::vector<std::uint8_t> marks(masks.padded_tests());
        (side == 0 ? masks : none).mark_keeping_together(block, marks);
        for (games::Test test = 0; test < arena.tests(); ++test) note(marks[test] != 0 ? 1 : 0);
      }
      ASSERT_EQ(numbers[0], numbers[1]) << trial;
      if (!masks.can_settle()) continue;
      games::Test first = 0;
      while (first < arena.tests() && !splitter.children(block, first).empty()) ++first;
      ASSERT_EQ(masks.first_to_settle(block), first) << trial;
      settled += first > 0 && first < arena.tests() ? 1 : 0;
    }
  }
  EXPECT_GT(settled, kSanitized ? trials(40) : 50);
}

TEST(GameSearch, ATestMayHaveMoreOutcomesThanTheMasksHold) {
  std::string csv = "case,coarse,fine,other";
  for (int one = 0; one < 400; ++one)
    csv += fmt::format("\n{},{},{},{}", one, one % 2, one / 4, one / 2 % 2);
  SolvedGame solved(csv);
  EXPECT_TRUE(is_accepted(solved.certificate(), "in 3 tests, and none does in fewer"));
}

TEST(GameSearch, EachIdeaSavesWork) {
  const std::vector<std::tuple<Idea, const char*, Given>> games{
      {Idea::symmetries, "mastermind 3 5", {{"weighings", "4"}}},
      {Idea::kept_together, "mastermind 3 5", {{"weighings", "4"}}},
      {Idea::table, "drawn 60 20 2 4 1 1", {}},
      {Idea::counting, "mastermind 3 4", {}},
      {Idea::volumes, "ring 6 1", {{"lies", "1"}}},
      {Idea::plan_order, "drawn 30 24 2 2 1 1", {{"fixed", ""}}},
      {Idea::huffman, "drawn 20 12 2 1 9 1", {{"minimise", "average"}}},
      {Idea::dead_ends, "drawn 60 20 3 1 1 1", {{"weighings", "9"}}}};
  for (const auto& [idea, name, given] : games) {
    std::uint64_t work[2] = {};
    for (const int off : {0, 1}) {
      const Watch watch([&] { ++work[off]; });
      const SolvedGame solved(example(name), given,
                              with(eager(off == 1 ? without({idea}) : Settings{})));
      const Statistics statistics = solved.solver.statistics();
      work[off] += statistics.listed_positions + statistics.table_hits;
    }
    EXPECT_LT(work[0], work[1]) << row_of(idea).name;
  }
}

// At every poll, so in nauty too.
TEST(GameSearch, AStopAtAnyPointGivesUnknownAndSpoilsNothing) {
  const std::string csv = example("mastermind 3 5");
  const games::Puzzle puzzle = game_of(csv);
  Solver solver(with(eager()));
  int stops = 0;
  for (int polls = 0;; ++polls, ++stops) {
    const Stop stop{.interrupted = [left = polls]() mutable { return left-- <= 0; }};
    const Watch watch(stop.poll());
    try {
      games::Posed game(solver, puzzle);
      EXPECT_EQ(games::solve(solver, game, 4).verdict, Verdict::impossible);
      break;
    } catch (const Stopped&) {  // which is all that it may do
    }
  }
  EXPECT_GT(stops, 10);
}

TEST(GameSearch, AStoppedAverageKeepsItsBestStrategy) {
  const std::string csv = example("mastermind 4 4");
  const Count least = SolvedGame(csv, {{"minimise", "average"}}).report.average->total;
  Solver solver({.threads = 1});
  games::Posed game(solver, game_of(csv, {{"minimise", "average"}}));
  bool has_one = false;
  const Stop stop{.interrupted = [&] { return has_one; }};
  const games::LeastTotal found = [&] {
    const Watch watch(stop.poll());
    return games::least_total(solver, game, std::nullopt, [&](auto&) { has_one = true; });
  }();
  EXPECT_EQ(found.solution.verdict, Verdict::unknown);
  EXPECT_TRUE(found.at_least > 0 && found.at_least <= least && least <= found.total);
  EXPECT_EQ(games::total_of(games::root_of(game, *found.solution.best)), found.total);
}

// The strategy that a generous budget finds must not wander until the budget is spent.
TEST(GameSearch, ChangingCasesGetAShortStrategy) {
  const SolvedGame solved(example("cycling 5"), {{"weighings", "200"}},
                          with(without({Idea::dead_ends})));
  EXPECT_LT(solved.report.solution.guide->weighings, 10);
}

TEST(GameSearch, OneSolverKeepsGamesApart) {
  Solver solver(with(without({Idea::dead_ends})));
  for (int seed = 0; seed < 8; ++seed) {
    const std::string csv = example(fmt::format("drawn 14 12 2 2 1 {}", seed));
    games::Posed game(solver, game_of(csv));
    EXPECT_EQ(games::solve(solver, game, 4).verdict,
              SolvedGame(csv, {{"weighings", "4"}}).report.solution.verdict);
  }
}

}  // namespace
}  // namespace assay::testing
