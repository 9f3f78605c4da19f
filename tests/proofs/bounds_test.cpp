// The bounds for goals and rules that plain counting does not reach: the search's and the checker's
// against the oracle, and each at the size where it begins to refute.
#include <gtest/gtest.h>

#include <bit>
#include <map>

#include <fmt/format.h>
#include "search/bounds/counting.hpp"
#include "search/bounds/hitting.hpp"
#include "search/bounds/leaves.hpp"
#include "search/bounds/reach.hpp"
#include "search/driver/round.hpp"
#include "search/moves/thirds.hpp"
#include "tests/proofs/certify.hpp"
#include "tests/support/oracle.hpp"

namespace assay::testing {
namespace {

// By every set of coins.
int fewest_that_hit(const Rules& rules) {
  std::vector<unsigned> cases;
  for (const oracle::LiveCase& one : oracle::cases(rules)) {
    unsigned fakes = 0;
    for (Coins coin = 0; coin < rules.coins; ++coin)
      fakes |= one.weights[coin] != 0 ? 1U << coin : 0;
    if (fakes != 0) cases.push_back(fakes);
  }
  int fewest = static_cast<int>(rules.coins);
  for (unsigned named = 1; named < 1U << rules.coins; ++named)
    if (std::ranges::all_of(cases, [&](unsigned fakes) { return (fakes & named) != 0; }))
      fewest = std::min(fewest, std::popcount(named));
  return fewest;
}

TEST(Hitting, IsTheFewestCoinsThatHitEveryCase) {
  std::mt19937_64 random(1);
  int several = 0;
  for (int round = 0; round < 1500; ++round) {
    Rules rules = random_rules(random, 8);
    rules.goal = Goal::fake;
    rules.genuine = 1;
    rules.exactly = 0;
    const Position position = Knowledge(rules).position();
    const int fewest = fewest_that_hit(rules);
    several += fewest > 3 && position.sizes.size() > 1 ? 1 : 0;
    ASSERT_EQ(coins_to_hit_every_case(position), fewest) << to_options(rules);
    ASSERT_EQ(exceeds_bound(position, 1), fewest > 3) << to_options(rules);
    if (fewest <= 3) continue;
    ASSERT_TRUE(accepts_bare_loss(rules, 1)) << to_options(rules);
    ASSERT_FALSE(oracle::feasible(rules, 1)) << to_options(rules);
  }
  EXPECT_GT(several, 20);
}

TEST(Leaves, AreTooFewOnlyWhereTheOracleLoses) {
  std::mt19937_64 random(2);
  int refuted = 0;
  for (int round = 0; round < 3000; ++round) {
    Rules rules = round % 3 > 0 ? random_rules(random, 7) : random_further_rules(random, 5);
    rules.fixed = false;
    if (!too_few_leaves(Knowledge(rules).position(), 1)) continue;
    ++refuted;
    ASSERT_FALSE(oracle::feasible(rules, 1)) << to_options(rules);
    ASSERT_TRUE(accepts_bare_loss(rules, 1)) << to_options(rules);
  }
  EXPECT_GT(refuted, 10);
}

TEST(Thirds, RefuteOnlyWhatTheOracleLoses) {
  std::mt19937_64 random(4);
  std::map<bool, int> refuted;  // by whether the goal has labels
  for (int round = 0; round < 3000; ++round) {
    Rules rules = round % 3 > 0 ? random_rules(random, 8) : random_further_rules(random, 7);
    rules.fixed = false;
    const Position position = Knowledge(rules).position();
    Solver solver;
    const auto is_lost = [&](const Partial& third) {
      return try_to_win(solver.search(), third.branch.position, 1).lost();
    };
    if (!supports(Idea::thirds, position) || settled(position) || !lost_thirds(position, is_lost))
      continue;
    ++refuted[labelled(rules.goal)];
    ASSERT_FALSE(oracle::feasible(rules, 2)) << to_options(rules);
    ASSERT_TRUE(verified(certificate(solver, rules, 2))) << to_options(rules);
  }
  EXPECT_GT(refuted[true], 10);
  EXPECT_GT(refuted[false], 0);
}

// Two weighings count up to two fakes among 4 coins, and not among 5.
TEST(Thirds, GiveAShortProofForAnyNumberOfCoins) {
  for (const auto& [coins, budget] : {std::pair(37, 4), {109, 5}, {4 * 59049 + 1, 12}}) {
    const std::string proof = certificate(
        fmt::format("--coins {} --fakes 0..2 --kind light --goal count", coins), budget);
    EXPECT_TRUE(verified(proof, "no strategy"));
    EXPECT_LT(std::ranges::count(proof, '\n'), 200);
  }
  const std::string proof = certificate("--coins 37 --fakes 0..2 --kind light --goal count", 4);
  EXPECT_TRUE(
      rejected(edited(proof, R"("placed":[0,0,13])", R"("placed":[0,0,14])"), "the map puts"));
}

TEST(Cores, OfFewFakesRefuteVeryMany) {
  EXPECT_TRUE(verified(certificate("--coins 117 --fakes 0..116 --kind light --goal detect", 2),
                       "no strategy"));
}

TEST(Reach, ByThePansOnlyWhatTheOracleLoses) {
  std::mt19937_64 random(5);
  std::map<std::pair<Hidden, bool>, int> refuted;  // and by whether the goal has labels
  for (int round = 0; round < 3000; ++round) {
    Rules rules = round % 3 > 0 ? random_rules(random, 8) : random_further_rules(random, 6);
    if (!rules.after.empty()) continue;
    rules.fixed = false;
    rules.pan_limit = 1;
    const Budget budget = 1 + round % 2;
    const std::optional<Hidden> hidden = out_of_reach(Knowledge(rules).position(), budget);
    if (!hidden || *hidden == Hidden::worn_out) continue;
    ++refuted[{*hidden, labelled(rules.goal)}];
    ASSERT_FALSE(oracle::feasible(rules, budget)) << to_options(rules);
    ASSERT_TRUE(accepts_bare_loss(rules, budget)) << to_options(rules);
  }
  EXPECT_EQ(refuted.size(), 4);
}

TEST(Reach, NeedsNoHintsAmongVeryManyPatterns) {
  for (const std::string options :
       {"--group 1000:20:either --group 1001:20:either --group 1002:20:either --goal direction "
        "--pan-limit 1",
        "--coins 50000 --fakes 0..30 --kind mixed --goal exactly:30 --pan-limit 10"}) {
    const std::string proof = certificate(options, options.starts_with("--coins") ? 3 : 1);
    EXPECT_TRUE(verified(proof, "no strategy"));
    EXPECT_EQ(std::ranges::count(proof, '\n'), 3);
  }
}

TEST(Reach, ByUsesOnlyWhatTheOracleLoses) {
  std::mt19937_64 random(3);
  int refuted = 0;
  for (int round = 0; round < 300; ++round) {
    Rules rules = random_rules(random, 8);
    rules.pan_limit.reset();
    rules.uses = 1;
    if (!out_of_reach(Knowledge(rules).position(), 2)) continue;
    ++refuted;
    ASSERT_FALSE(oracle::feasible(rules, 2)) << to_options(rules);
    ASSERT_TRUE(accepts_bare_loss(rules, 2)) << to_options(rules);
  }
  EXPECT_GT(refuted, 5);
}

// With one coin or one fake fewer, the bound has nothing to say.
TEST(Leaves, EachBoundBeginsWhereItsArgumentDoes) {
  const std::tuple<std::string, std::string, Budget> edges[] = {
      {"--coins 36 --fakes 2 --kind light --pan-limit 1",
       "--coins 35 --fakes 2 --kind light --pan-limit 1", 22},
      {"--coins 33 --fakes 0..2 --kind light --goal detect --pan-limit 2",
       "--coins 32 --fakes 0..2 --kind light --goal detect --pan-limit 2", 10},
      {"--coins 200 --fakes 27 --kind light --goal genuine",
       "--coins 200 --fakes 26 --kind light --goal genuine", 3},
      {"--coins 85 --fakes 4 --kind light --goal fake",
       "--coins 84 --fakes 4 --kind light --goal fake", 4},
      {"--coins 23 --fakes 2 --kind light --uses 1", "--coins 20 --fakes 2 --kind light --uses 1",
       10}};
  for (const auto& [lost, open, budget] : edges) {
    const auto on_sight = [&, budget = budget](const std::string& options) {
      return lost_on_sight(Knowledge(from_options(options)).position(), budget, kDefaultSettings)
          .lost();
    };
    EXPECT_TRUE(on_sight(lost)) << lost;
    EXPECT_TRUE(accepts_bare_loss(from_options(lost), budget)) << lost;
    EXPECT_FALSE(on_sight(open)) << open;
  }
}

// 3^63 < 2^100 < 3^64.
TEST(HugeCounts, RefuteJustTheBudgetsThatAreTooSmall) {
  std::string groups;
  for (int group = 0; group < 41; ++group) groups += "--group 3:1:light ";
  for (const auto& [options, least] :
       {std::pair<std::string, Budget>("--coins 100 --reference 100 --fakes 0..100 --kind light",
                                       64),
        {groups + "--fakes 41 --kind light", 41}}) {
    Solver solver;
    const Rules rules = from_options(options);
    EXPECT_EQ(solve(solver, rules, std::nullopt).budget, least);
    EXPECT_TRUE(verified(certificate(solver, rules, std::nullopt), "none does in fewer"));
  }
  // 3^56 < 4^45 < 3^57.
  groups.clear();
  for (int group = 0; group < 45; ++group) groups += "--group 3:0..1:light ";
  const std::string too_few = certificate(groups + "--fakes 0..45 --kind light", 56);
  EXPECT_TRUE(verified(too_few));
  EXPECT_TRUE(rejected(edited(edited(too_few, R"("weighings":56)", R"("weighings":57)"),
                              R"("factors_exceed":56)", R"("factors_exceed":57)"),
                       "fit the budget"));
}

// Few of these are genuine, so the cases are far fewer than at half of the fakes, which no
// floating-point number holds.
TEST(HugeCounts, OfNearlyAllCoinsFakeDoNotOverflow) {
  const Rules rules = from_options("--coins 2000 --fakes 1990 --kind light");
  EXPECT_EQ(least_by_counting(Knowledge(rules).position()), 56);  // 3^55 < C(2000, 10) < 3^56
  EXPECT_TRUE(accepts_bare_loss(rules, 55));
}

}  // namespace
}  // namespace assay::testing
