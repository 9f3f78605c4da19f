// Puzzles that a person solves in a line, and the rules of the checker that their proofs use.
#include <fmt/format.h>

#include <atomic>
#include <bit>
#include <map>

#include "tests/proofs/certify.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/replay.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/support/settings.hpp"

namespace assay::testing {
namespace {

int between(std::mt19937_64& random, int low, int high) {
  return low + static_cast<int>(random() % (high - low + 1));
}

// Rules, and the budget of a simple strategy for them.
std::vector<std::pair<std::string, Budget>> simple_puzzles(std::mt19937_64& random) {
  const int n = between(random, 10, 60);
  const int k = between(random, 1, std::min(n / 2 - 1, 12));
  const auto light = [&](const std::string& rest) {
    return fmt::format("--coins {} --kind light {}", n, rest);
  };
  const auto any_of = [&](const std::vector<std::string>& words) {
    return words[random() % words.size()];
  };
  const std::string goal =
      any_of({"full", "identify", "direction", "detect", "count", fmt::format("exactly:{}", k)});
  std::string groups;
  for (int group = 0; group < n / 3; ++group)
    groups += any_of({"--group 3:0..1:light ", "--group 3:1:either ", "--group 3:0..1:heavy "});
  return {
      // Each coin against the reference.
      {light(fmt::format("--reference 1 --fakes 0..{}", n)), n},
      {fmt::format("--coins {} --reference 1 --fakes 0..{} --kind {} --goal {}", n, k,
                   any_of({"mixed", "unknown"}), goal),
       n},
      // Coin 1 against each other coin; three times over if there is a lie.
      {light(fmt::format("--fakes {}", k)), n - 1},
      {light(fmt::format("--fakes {} --goal genuine:{}", k, between(random, 1, n - k))), n - 1},
      {light(fmt::format("--fakes {} --pan-limit {}", 1 + k % 3, between(random, 1, 3))), n - 1},
      {light(fmt::format("--fakes {} --lies 1", 1 + k % 2)), 3 * (n - 1)},
      // The same, until a tilt.
      {light(fmt::format("--fakes {} --goal genuine", k)), k},
      // Double the pile of equal coins.
      {light(fmt::format("--fakes 0..{} --goal detect", n - 1)), std::bit_width(n - 1U)},
      // Pair against pair.
      {light(fmt::format("--fakes 1..{} --goal count", n - 1)), n / 2 + 2},
      // Two weighings a group.
      {groups + "--goal " + goal, 2 * (n / 3)}};
}

TEST(Slack, SimplePuzzlesAreFoundWithinAFixedCountOfPositions) {
  constexpr std::uint64_t kMostPositions = 50'000;
  constexpr std::uint64_t kMostListedPositions = 2'000'000;
  std::mt19937_64 random(1);
  for (int round = 0; round < 12; ++round) {
    for (const auto& [options, simple] : simple_puzzles(random)) {
      const Budget budget = simple + (round % 2 == 0 ? 0 : between(random, 1, 20));
      SCOPED_TRACE(fmt::format("{} --weighings {}", options, budget));
      Solver solver({.threads = 1});
      const auto too_many = [&] {
        const Statistics spent = solver.statistics();
        return spent.positions > kMostPositions || spent.listed_positions > kMostListedPositions;
      };
      const Rules rules = from_options(options);
      const Solution solution = solve(solver, rules, budget, {.interrupted = too_many});
      EXPECT_EQ(solution.verdict, Verdict::feasible);
      if (solution.verdict != Verdict::feasible) continue;
      std::ostringstream proof;
      write_certificate(proof, solver, rules, solution, true);
      EXPECT_TRUE(verified(proof.str(), ", a strategy"));
    }
  }
}

TEST(Slack, SmallPuzzlesReplayAndAreCertified) {
  std::mt19937_64 random(2);
  Solver solver(with(kAlwaysSlack, 2));
  std::map<std::string, int> uses;
  for (int round = 0; round < trials(800); ++round) {
    const Rules rules = round % 4 == 0 ? random_product(random, 7) : random_rules(random, 6);
    const Budget budget = between(random, 1, 8) + 2 * rules.lies;
    SCOPED_TRACE(fmt::format("{} --weighings {}", to_options(rules), budget));
    if (rules.lies > 1) continue;
    std::atomic<int> checks = 0;  // a few are hard, even at this size
    const Solution solution =
        solve(solver, rules, budget, {.interrupted = [&] { return ++checks > 5000; }});
    if (solution.verdict == Verdict::unknown) continue;
    if (solution.verdict == Verdict::feasible) {
      ASSERT_TRUE(replays(rules, budget, strategy_of(solver, rules, solution)));
    } else if (budget > 2) {
      continue;
    }
    const std::string proof = certificate(solver, rules, budget);
    ASSERT_TRUE(verified(proof));
    for (const char* key : {"rest", "sorts", "ballast", "bundles", "factors_exceed"})
      uses[key] += proof.find(fmt::format("\"{}\":", key)) == std::string::npos ? 0 : 1;
  }
  for (const auto& [key, count] : uses) EXPECT_GT(count, 0) << key;
}

// One case is followed down the tree, which may have 2^40 leaves.
TEST(Slack, LargeStrategiesGiveTheRightAnswer) {
  std::mt19937_64 random(3);
  Solver solver;
  for (const auto& [options, budget] : simple_puzzles(random)) {
    const Rules rules = from_options(options);
    const Node root = strategy_of(solver, rules, solve(solver, rules, budget));
    for (int game = 0; game < 10; ++game) {
      std::vector<Record> records;
      Node node = root;
      while (!node.leaf()) {
        const Record record{node.weighing(), kOutcomes[random() % 3]};
        ASSERT_EQ(record.weighing.left.size(), record.weighing.right.size());
        ASSERT_LT(std::ssize(records), budget) << options;
        if (std::optional<Node> child = node.child(record.outcome)) {
          records.push_back(record);
          node = std::move(*child);
        }
      }
      const Case one = node.knowledge().list_cases(1).front();
      oracle::LiveCase live{std::vector<int>(rules.coins + rules.reference), rules.lies};
      for (const Coins coin : one.heavy.list()) live.weights[coin - 1] = 1;
      for (const Coins coin : one.light.list()) live.weights[coin - 1] = -1;
      std::vector cases{live};
      for (const Record& record : records) cases = oracle::after(rules, cases, record);
      EXPECT_EQ(cases.size(), 1U) << options;
      EXPECT_TRUE(oracle::correct(rules, node.answer(), live)) << options;
    }
  }
}

Rules too_large_for_the_oracle(std::mt19937_64& random) {
  Rules rules;
  do rules = random_rules(random, 5);
  while (!rules.groups.empty() || !rules.after.empty() || rules.lies > 0);
  rules.coins = between(random, 8, 12);
  rules.fakes = {std::min<Coins>(rules.fakes.low, 2),
                 std::min<Coins>(rules.fakes.high, rules.kind == Kind::light ? 3 : 2)};
  return rules;
}

TEST(Slack, TheIdeasForLooseCountingChangeNoVerdict) {
  std::mt19937_64 random(4);
  Solver on(with(kAlwaysSlack, 2));
  Solver off(with(without({Idea::cores, Idea::label_walk, Idea::plain_walk, Idea::partial_weighings,
                           Idea::simple_weighings, Idea::blocks, Idea::forgetting, Idea::piles,
                           Idea::products}),
                  2));
  for (int round = 0; round < trials(80); ++round) {
    const Rules rules = too_large_for_the_oracle(random);
    SCOPED_TRACE(to_options(rules));
    const Solution solution = solve(on, rules, {});
    ASSERT_EQ(solution.budget, solve(off, rules, {}).budget);
    ASSERT_TRUE(verified(certificate(on, rules, {})));
  }
}

TEST(Slack, SameBytesOnAnyNumberOfThreads) {
  for (const auto& [options, budget] : std::vector<std::pair<const char*, std::optional<Budget>>>{
           {"--coins 24 --fakes 12 --kind light", 23},
           {"--coins 20 --fakes 1..19 --kind light --goal count", 11},
           {"--coins 11 --fakes 0..10 --kind light --goal detect", {}},
           {"--coins 20 --fakes 0..2 --kind light --goal count", {}},
           {"--coins 18 --fakes 2 --kind light --pan-limit 2", {}}}) {
    std::vector<std::string> texts;
    for (const int threads : {1, 2, 8}) {
      Solver solver({.threads = threads});
      texts.push_back(certificate(solver, from_options(options), budget));
    }
    EXPECT_TRUE(verified(texts[0]));
    EXPECT_TRUE(texts[0] == texts[1] && texts[0] == texts[2]) << options;
  }
}

}  // namespace
}  // namespace assay::testing
