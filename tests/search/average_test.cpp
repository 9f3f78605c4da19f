#include <gmock/gmock.h>

#include <atomic>
#include <map>
#include <set>

#include "assay/errors.hpp"
#include "assay/solve.hpp"
#include "search/average/huffman.hpp"
#include "tests/support/naive_totals.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/replay.hpp"
#include "tests/support/settings.hpp"
#include "tools/formats/solve/report.hpp"

namespace assay {
namespace {

using oracle::NaiveTotals;
using Cases = std::vector<oracle::LiveCase>;

Count weighings_made(const Rules& rules, const Node& node, const Cases& cases) {
  if (node.leaf()) return 0;
  Count total = cases.size();
  for (const Outcome outcome : kOutcomes) {
    if (const std::optional<Node> child = node.child(outcome)) {
      total +=
          weighings_made(rules, *child, oracle::after(rules, cases, {node.weighing(), outcome}));
    }
  }
  return total;
}

LeastAverage average_of(const std::string& options, std::optional<Budget> budget = {},
                        const Stop& stop = {}) {
  Solver solver({.threads = 1});
  return least_average(solver, testing::from_options(options), budget, stop);
}

TEST(Average, AgreesWithTheNaiveSearch) {
  std::mt19937_64 random(1);
  Solver solver({.threads = 1});
  for (int puzzles = 0; puzzles < 250;) {
    const Rules rules =
        puzzles < 150 ? testing::random_rules(random) : testing::random_further_rules(random, 4);
    if (rules.fixed || rules.truth || rules.ties == Ties::arbitrary ||
        rules.sizes == Sizes::unknown)
      continue;
    const Cases cases = oracle::cases(rules);
    if (rules.lies > 0 || cases.size() > 20) continue;
    ++puzzles;
    NaiveTotals naive(rules);
    for (const std::optional<Budget> budget : {std::optional<Budget>(), {2}, {3}}) {
      SCOPED_TRACE(testing::to_options(rules) + " in " + std::to_string(budget.value_or(-1)));
      const Count total = naive.least(budget.value_or(kMaxBudget));
      const LeastAverage found = least_average(solver, rules, budget);
      ASSERT_EQ(found.solution.verdict, total < kHuge ? Verdict::feasible : Verdict::impossible);
      if (total == kHuge) continue;
      ASSERT_EQ(found.total, total);
      EXPECT_EQ(found.cases, cases.size());
      EXPECT_EQ(found.solution.budget, budget.value_or(found.depth));
      EXPECT_TRUE(testing::replays(rules, found.depth, *found.root));
      EXPECT_EQ(weighings_made(rules, *found.root, cases), total);
      EXPECT_TRUE(found.depth == 0 || naive.least(found.depth - 1) > total);
      EXPECT_LE(average::TotalBound(Knowledge(rules).position()).total(), total);
    }
  }
}

std::string spelled_out(const Node& node) {
  if (node.leaf()) return ".";
  std::string text = ::testing::PrintToString(
      std::pair(node.weighing().left.list(), node.weighing().right.list()));
  for (const Outcome outcome : kOutcomes)
    if (const std::optional<Node> child = node.child(outcome)) text += spelled_out(*child);
  return text;
}

TEST(Average, NeitherThreadsNorTheSizeOfTheTableChangeTheStrategy) {
  const Settings eager{.cases_worth_threads = 0, .steps_of_one_box = 1};
  for (const char* options :
       {"--coins 23 --fakes 2 --kind light", "--coins 9 --fakes 2 --kind mixed",
        "--coins 7 --fakes 0..2 --kind light --goal count",
        "--coins 10 --fakes 2 --kind light --pan-limit 2"}) {
    const Rules rules = testing::from_options(options);
    Solver alone(testing::with(eager));
    SolverOptions forgetful = testing::with(eager, 4);
    forgetful.table_bytes = 50'000;
    Solver shared(forgetful);
    EXPECT_EQ(spelled_out(*least_average(alone, rules, {}).root),
              spelled_out(*least_average(shared, rules, {}).root))
        << options;
  }
}

TEST(Average, TheBoundOfABoxIsTheLeastOfItsWeighings) {
  const Count cases = 40;
  const average::TotalBound bound(Knowledge({.coins = cases, .kind = Kind::light}).position());
  for (Count a = 0; a <= cases; ++a) {
    for (Count b = 0; a + b <= cases; ++b) {
      Count least = kHuge;
      for (Count x = a; x <= cases; ++x)
        for (Count y = b; x + y <= cases; ++y)
          least = std::min(least, bound.total_after({x, y, cases - x - y}));
      ASSERT_LE(bound.total_after_at_least({a, b, 0}, cases), least);
      ASSERT_GE(bound.total_after_at_least({a, b, 0}, cases) + 1, least);
    }
  }
}

// The first five are COBRA's.
TEST(Average, KnownTotals) {
  const std::map<std::string, std::pair<Count, Count>> known{
      {"--coins 12", {72, 24}},
      {"--coins 13", {80, 26}},
      {"--coins 20", {142, 40}},
      {"--coins 26", {196, 52}},
      {"--coins 7 --fakes 2 --kind light", {60, 21}},
      {"--coins 243 --kind light", {5 * 243, 243}}};
  for (const auto& [options, expected] : known) {
    const LeastAverage found = average_of(options);
    EXPECT_EQ(std::pair(found.total, found.cases), expected) << options;
  }
}

TEST(Average, ALargeStrategyMakesTheWeighingsThatItClaims) {
  const Rules rules = testing::from_options("--coins 120");
  const LeastAverage found = average_of("--coins 120");
  EXPECT_TRUE(testing::replays(rules, found.depth, *found.root));
  EXPECT_EQ(weighings_made(rules, *found.root, oracle::cases(rules)), found.total);
}

TEST(Average, TheTwoHuffmanTotalsAgree) {
  for (Count leaves = 1; leaves < 300; ++leaves) {
    EXPECT_EQ(average::huffman_total({{1, leaves}}), average::huffman_total(leaves));
  }
  EXPECT_EQ(average::huffman_total({{1, 2}, {5, 1}, {7, 1}}), 2 * 2 + 5 + 7);
}

TEST(Average, TheMirroredTotalIsTheLeastOverAllSplits) {
  for (Count central = 0; central <= 2; ++central) {
    std::vector<Count> least{0};
    for (Count pairs = 1; pairs < 400; ++pairs) {
      least.push_back(kHuge);
      for (Count tilted = 1; tilted <= pairs; ++tilted) {
        const Count rest = 2 * average::huffman_total(tilted) + least[pairs - tilted];
        least[pairs] = std::min(least[pairs], 2 * pairs + central + rest);
      }
      ASSERT_EQ(average::mirrored_total(pairs, central), least[pairs]) << pairs << ' ' << central;
    }
  }
}

TEST(Average, RefusesWhatHasNoMean) {
  using ::testing::HasSubstr;
  using ::testing::ThrowsMessage;
  EXPECT_THAT([] { average_of("--coins 9 --lies 1"); }, ThrowsMessage<BadInput>(HasSubstr("lies")));
  EXPECT_THAT([] { average_of("--coins 9 --fixed"); }, ThrowsMessage<BadInput>(HasSubstr("fixed")));
}

TEST(Average, AStopGivesUnknownAndNeverAnotherTotal) {
  int stopped = 0;
  for (int checks = 1;; checks += 1 + checks / 8) {
    std::atomic<int> left = checks;
    const LeastAverage found =
        average_of("--coins 26", {}, {.interrupted = [&] { return --left == 0; }});
    if (found.solution.verdict == Verdict::unknown) {
      ASSERT_FALSE(found.root);
      ++stopped;
    } else {
      ASSERT_EQ(found.total, 196U);
    }
    if (left > 0) break;
  }
  EXPECT_GT(stopped, 10);
}

}  // namespace
}  // namespace assay
