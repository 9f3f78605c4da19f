// Certificates that an average is the least.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "assay/solve.hpp"
#include "engine/rules/puzzle_json.hpp"
#include "search/proof/json_lines.hpp"
#include "tests/proofs/certify.hpp"
#include "tests/support/naive_totals.hpp"
#include "tests/support/sanitizers.hpp"

namespace assay::testing {
namespace {

std::string average_certificate(Solver& solver, const Rules& rules, std::optional<Budget> budget) {
  std::ostringstream out;
  write_average_certificate(out, solver, rules, least_average(solver, rules, budget).solution,
                            budget.has_value());
  return out.str();
}

bool naive_totals_take(const Rules& rules) {
  if (rules.fixed || rules.truth || rules.lies > 0 || rules.ties == Ties::arbitrary ||
      rules.sizes == Sizes::unknown)
    return false;
  const std::size_t cases = oracle::cases(rules).size();
  return 1 < cases && cases <= 16;
}

Rules rules_with_an_average(std::mt19937_64& random) {
  for (;;) {
    Rules rules = random() % 3 > 0 ? random_rules(random, 6) : random_further_rules(random, 4);
    if (naive_totals_take(rules)) return rules;
  }
}

Count number_after(const std::string& text, const std::string& key) {
  return std::stoull(text.substr(text.find(key) + key.size()));
}

// Adds `shift` to the number after the last `key`.
std::string shifted(std::string text, const std::string& key, int shift) {
  const std::size_t at = text.rfind(key) + key.size();
  std::size_t length = 0;
  const Coins number = std::stoll(text.substr(at), &length);
  return text.replace(at, length, std::to_string(number + shift));
}

bool average_is_true(const std::string& text, oracle::NaiveTotals& naive) {
  const auto least = [&](const char* key) {
    return naive.least(static_cast<Budget>(number_after(text, key)));
  };
  const Count total = number_after(text, R"("total":)");
  return least(R"("weighings":)") <= total && total <= least(R"("least_within":)");
}

TEST(LeastAverage, RandomPuzzlesHaveTheTotalOfTheOracle) {
  std::mt19937_64 random(23);
  Solver solver({.threads = 1});
  int hinted = 0;
  for (int round = 0; round < 300; ++round) {
    const Rules rules = rules_with_an_average(random);
    oracle::NaiveTotals naive(rules);
    for (const std::optional<Budget> budget : {std::optional<Budget>(), {2}, {3}}) {
      const Count total = naive.least(budget.value_or(kMaxBudget));
      const std::string text = average_certificate(solver, rules, budget);
      hinted += text.find("\n{\"weigh\"") != std::string::npos ? 1 : 0;
      ASSERT_TRUE(verified(
          text,
          total == kHuge
              ? "no strategy"
              : fmt::format("with {}/{} on average, and none within {} weighings has less", total,
                            oracle::cases(rules).size(), budget.value_or(kMaxBudget))));
    }
  }
  EXPECT_GT(hinted, 20);
}

// Without hints, only the checker's own bounds and pruning stand between it and a false claim.
TEST(LeastAverage, NoBareBoundIsAboveTheOracle) {
  std::mt19937_64 random(24);
  int tight = 0;
  for (int round = 0; round < trials(600); ++round) {
    const Rules rules = rules_with_an_average(random);
    const Knowledge start(rules);
    oracle::NaiveTotals naive(rules);
    for (const Budget budget : {1, 2, 3, kMaxBudget}) {
      const auto holds = [&](Count total) {
        std::ostringstream out;
        const auto sink = json_lines_sink(out, rules);
        sink->claim_average(budget, total, start.cases(), budget);
        sink->total_at_least({1, start.position(), budget}, total, {});
        sink->start(1, start);
        return checked(out.str() + "{}").text.starts_with("line 4:");
      };
      const Count least = naive.least(budget);
      if (least == kHuge) continue;
      ASSERT_FALSE(holds(least + 1)) << to_options(rules) << " in " << budget;
      tight += holds(least) ? 1 : 0;
    }
  }
  EXPECT_GT(tight, trials(600));
}

// A forger moves the claim and both its bounds alike, and then tampers with the steps before.
TEST(LeastAverage, NoForgedTotalIsAccepted) {
  std::mt19937_64 random(25);
  Solver solver({.threads = 1});
  int accepted = 0;
  int turned_down = 0;
  for (int round = 0; round < trials(250); ++round) {
    const Rules rules = rules_with_an_average(random);
    const auto budget = round % 2 == 0 ? std::optional<Budget>() : 2 + round % 3;
    const std::string honest = average_certificate(solver, rules, budget);
    if (honest.find("average") == std::string::npos) continue;
    oracle::NaiveTotals naive(rules);
    for (int mutant = 0; mutant < 60; ++mutant) {
      std::string text = honest;
      for (const char* key : {R"("total":)", R"("at_least":)", R"("at_most":)"})
        text = shifted(text, key, mutant % 3 - 1);
      if (mutant % 4 == 1) text = shifted(text, R"("weighings":)", -1);
      if (mutant % 4 == 2) text = shifted(text, R"("least_within":)", 1);
      const std::size_t proof = text.find('\n');
      for (int changes = mutant / 20; changes > 0; --changes) {
        const auto at = text.find_first_of("0123456789", proof + random() % (text.size() - proof));
        if (at != std::string::npos)
          text[at] =
              static_cast<char>(std::clamp(text[at] + (random() % 2 == 0 ? 1 : -1), +'0', +'9'));
      }
      const bool valid = checked(text).status == check::Status::valid;
      ++(valid ? accepted : turned_down);
      ASSERT_TRUE(!valid || average_is_true(text, naive)) << text;
    }
  }
  EXPECT_GT(accepted, trials(300));
  EXPECT_GT(turned_down, trials(3000));
}

TEST(LeastAverage, AProofServesOtherRulesOnlyWhereItIsTrue) {
  std::mt19937_64 random(26);
  Solver solver({.threads = 1});
  std::array<int, 2> seen{};
  for (int round = 0; round < trials(500); ++round) {
    Rules rules = rules_with_an_average(random);
    const std::string honest = average_certificate(solver, rules, {});
    if (honest.find("average") == std::string::npos) continue;
    if (round % 3 == 0) rules.pan_limit = rules.pan_limit ? std::nullopt : std::optional<Coins>(1);
    if (round % 3 == 1) rules.reference += rules.weights.empty() ? 1 : 0;
    if (round % 3 == 2) rules.goal = rules.goal == Goal::full ? Goal::identify : Goal::full;
    const std::size_t first = honest.find(R"("puzzle":)");
    const std::string text =
        fmt::format(R"({}"puzzle":{}{})", honest.substr(0, first), puzzle_json(rules),
                    honest.substr(honest.find(R"(,"weighings":)")));
    const bool valid = checked(text).status == check::Status::valid;
    ++seen[valid];
    if (!valid) continue;
    oracle::NaiveTotals naive(rules);
    ASSERT_TRUE(average_is_true(text, naive)) << text;
  }
  EXPECT_THAT(seen, ::testing::Each(::testing::Gt(trials(30))));
}

TEST(LeastAverage, EachPartOfTheClaimIsChecked) {
  Solver solver;
  const std::string text = average_certificate(solver, from_options("--coins 13"), {});
  ASSERT_TRUE(verified(text, "in 4 weighings, with 80/26 on average, and none within 200"));
  EXPECT_TRUE(rejected(shifted(text, R"("cases":)", 1), "has 26 cases"));
  EXPECT_TRUE(rejected(shifted(text, R"("total":)", 1), "that is proved is 80"));
  EXPECT_TRUE(rejected(shifted(text, R"("weighings":)", -1), "no upper bound within 3"));
  EXPECT_TRUE(rejected(shifted(text, R"("least_within":)", -197), "the least within its budget"));
  EXPECT_TRUE(rejected(edited(text, "feasible", "impossible"), "needs a feasible budget"));
  for (const char* rule : {R"("fixed":true)", R"("lies":1)", R"("ties":"arbitrary")"})
    EXPECT_TRUE(rejected(edited(text, R"("coins")", rule + std::string(R"(,"coins")")), "no aver"));
  for (std::size_t end = text.find('\n'); end + 1 < text.size(); end = text.find('\n', end + 1))
    EXPECT_TRUE(rejected(text.substr(0, end + 1)));
}

TEST(LeastAverage, NeitherThreadsNorTheTableChangeTheBytes) {
  for (const char* options :
       {"--coins 1000000", "--coins 3000 --goal identify", "--coins 13 --fakes 2 --kind light",
        "--coins 7 --fakes 0..2 --kind light --goal count", "--coins 30 --pan-limit 3"}) {
    Solver alone({.threads = 1});
    Solver forgetful({.threads = 4, .table_bytes = 1 << 16});
    const std::string text = average_certificate(alone, from_options(options), {});
    EXPECT_TRUE(verified(text));
    EXPECT_EQ(average_certificate(forgetful, from_options(options), {}), text);
  }
}

}  // namespace
}  // namespace assay::testing
