// Random games on small puzzles, with every claim of the engine put to the naive oracle.
#include "tools/web/jobs/challenge.hpp"

#include <gtest/gtest.h>

#include "engine/rules/instrument.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/sanitizers.hpp"

namespace assay::testing {
namespace {

using web::Challenge;

constexpr std::chrono::hours kEndlessPatience{1};

Rules any_rules(std::mt19937_64& random, bool fixed, int most_coins = 5) {
  const auto draw = std::array{random_rules, random_further_rules, random_product}[random() % 3];
  Rules rules = draw(random, most_coins);
  rules.fixed = fixed && !rules.truth;
  return rules;
}

bool keeps_to_the_uses(const Rules& rules, Plan path, const Weighing& next) {
  path.push_back(next);
  return overused(path, rules.uses.value_or(kMaxBudget)).empty();
}

std::optional<Weighing> any_weighing(std::mt19937_64& random, const Rules& rules,
                                     const Challenge& game) {
  std::vector<Weighing> legal = oracle::weighings(rules);
  std::erase_if(legal, [&](const Weighing& weighing) {
    return !keeps_to_the_uses(rules, game.weighings(), weighing);
  });
  if (legal.empty() || game.over()) return std::nullopt;
  return legal[random() % legal.size()];
}

std::vector<oracle::LiveCase> cases_after(const Rules& rules, const std::vector<Record>& records) {
  std::vector<oracle::LiveCase> cases = oracle::cases(rules);
  for (const Record& record : records) cases = oracle::after(rules, cases, record);
  return cases;
}

// Or one more than `most`.
Budget least_after(const Rules& rules, const std::vector<Record>& records, Budget most) {
  Budget budget = 0;
  while (budget <= most && !oracle::feasible_after(rules, records, budget)) ++budget;
  return budget;
}

bool settles_all(const Rules& rules, const std::vector<oracle::LiveCase>& cases,
                 std::span<const Weighing> plan) {
  if (cases.empty() || plan.empty()) return cases.empty() || oracle::settled(rules, cases);
  return std::ranges::all_of(kOutcomes, [&](Outcome outcome) {
    return settles_all(rules, oracle::after(rules, cases, {plan[0], outcome}), plan.subspan(1));
  });
}

bool can_complete(const Rules& rules, const Plan& plan, Budget more) {
  if (settles_all(rules, oracle::cases(rules), plan)) return true;
  return more > 0 && std::ranges::any_of(oracle::weighings(rules), [&](const Weighing& next) {
           if (!keeps_to_the_uses(rules, plan, next)) return false;
           Plan longer = plan;
           longer.push_back(next);
           return can_complete(rules, longer, more - 1);
         });
}

TEST(Challenge, GivesTheWorstOutcomeAndKnowsWhenItWasLost) {
  std::mt19937_64 random(1);
  Solver solver({.threads = 1});
  int lost_in_play = 0;
  int still_open = 0;
  for (int round = 0; round < trials(400); ++round) {
    const Rules rules = any_rules(random, false);
    SCOPED_TRACE(to_options(rules));
    const Budget budget =
        std::min(least_after(rules, {}, 2) + static_cast<Budget>(random() % 2), 3);
    Challenge game(solver, rules, budget, kEndlessPatience);
    std::optional<std::size_t> lost_at;
    if (!oracle::feasible(rules, budget)) lost_at = 0;

    while (const std::optional<Weighing> weighing = any_weighing(random, rules, game)) {
      game.weigh(*weighing);
      std::vector<Record> records = game.records();
      const Budget left = *game.weighings_left();
      ASSERT_FALSE(cases_after(rules, records).empty());
      EXPECT_EQ(game.knowledge().settled(), oracle::settled(rules, cases_after(rules, records)));

      const Budget needed = least_after(rules, records, left);
      if (needed > left && !lost_at) lost_at = records.size();
      const Challenge::Prospect prospect = game.prospect();
      ASSERT_EQ(prospect.rest.verdict, lost_at ? Verdict::impossible : Verdict::feasible);
      if (lost_at) {
        EXPECT_EQ(prospect.made, lost_at);
        EXPECT_EQ(game.hint(), std::nullopt);
      }
      still_open += !lost_at && !game.over() ? 1 : 0;

      for (const Outcome other : kOutcomes) {
        records.back().outcome = other;
        if (cases_after(rules, records).empty()) continue;
        EXPECT_LE(least_after(rules, records, left), needed);
      }
    }
    lost_in_play += lost_at > 0 ? 1 : 0;
  }
  EXPECT_GT(lost_in_play, trials(25));
  EXPECT_GT(still_open, trials(25));
}

TEST(Challenge, HintsWinWhatCanBeWon) {
  std::mt19937_64 random(2);
  Solver solver({.threads = 1});
  int hints = 0;
  for (int round = 0; round < 300; ++round) {
    const Rules rules = any_rules(random, round % 4 == 0);
    SCOPED_TRACE(to_options(rules));
    const Budget budget = least_after(rules, {}, 3);
    if (budget > 3) continue;
    Challenge game(solver, rules, round % 3 == 0 ? std::nullopt : std::optional(budget),
                   kEndlessPatience);
    for (; const std::optional<Weighing> hint = game.hint(); ++hints) {
      ASSERT_TRUE(oracle::legal(rules, *hint) && keeps_to_the_uses(rules, game.weighings(), *hint));
      game.weigh(*hint);
      ASSERT_LE(std::ssize(game.records()), budget);
    }
    EXPECT_TRUE(oracle::settled(rules, cases_after(rules, game.records())));
  }
  EXPECT_GT(hints, 150);
}

TEST(Challenge, AFixedPlanIsJudgedOnAllItsOutcomes) {
  std::mt19937_64 random(3);
  Solver solver({.threads = 1});
  int won = 0;
  int hinted = 0;
  int lost_as_a_whole = 0;
  for (int round = 0; round < trials(2000); ++round) {
    const Rules rules = any_rules(random, true, round % 2 == 0 ? 4 : 5);
    if (!rules.fixed) continue;
    SCOPED_TRACE(to_options(rules));
    const Budget budget = least_after(rules, {}, 2);
    if (!oracle::feasible(rules, budget)) continue;
    Challenge game(solver, rules, budget, kEndlessPatience);
    std::optional<std::size_t> lost_at;
    while (const std::optional<Weighing> weighing = any_weighing(random, rules, game)) {
      game.replay({*weighing, kOutcomes[random() % 3]});
      Plan plan = game.weighings();
      const Budget left = *game.weighings_left();
      EXPECT_FALSE(cases_after(rules, game.records()).empty());
      ASSERT_EQ(game.knowledge().settled(), can_complete(rules, plan, 0));
      if (game.knowledge().settled()) {
        ++won;
        break;
      }
      if (!lost_at && !can_complete(rules, plan, left)) lost_at = plan.size();
      const Challenge::Prospect prospect = game.prospect();
      EXPECT_EQ(prospect.rest.verdict, lost_at ? Verdict::impossible : Verdict::feasible);
      EXPECT_EQ(prospect.made, lost_at.value_or(plan.size()));
      lost_as_a_whole += lost_at && prospect.of_the_plan ? 1 : 0;

      const std::optional<Weighing> hint = game.hint();
      ASSERT_EQ(hint.has_value(), !lost_at);
      if (!hint) continue;
      EXPECT_TRUE(oracle::legal(rules, *hint) && keeps_to_the_uses(rules, plan, *hint));
      plan.push_back(*hint);
      EXPECT_TRUE(can_complete(rules, plan, left - 1));
      ++hinted;
    }
  }
  EXPECT_GT(won, trials(25));
  EXPECT_GT(hinted, trials(25));
  EXPECT_GT(lost_as_a_whole, trials(4));
}

TEST(Challenge, WithoutTimeToSearchItIsNeverCalledLostWrongly) {
  Solver solver({.threads = 1});
  const Rules rules{.coins = 40, .fakes = {0, 2}, .kind = Kind::light, .goal = Goal::count};
  Challenge game(solver, rules, 5, {});
  game.weigh({CoinSet::run(1, 10), CoinSet::run(11, 20)});
  EXPECT_EQ(game.records().size(), 1);
  EXPECT_EQ(game.prospect().rest.verdict, Verdict::unknown);
}

}  // namespace
}  // namespace assay::testing
