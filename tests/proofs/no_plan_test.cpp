// Certificates that no fixed plan exists, where an adaptive strategy does.
#include <fmt/format.h>

#include <array>
#include <sstream>

#include "engine/model/position.hpp"
#include "search/proof/json_lines.hpp"
#include "tests/proofs/certify.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/sanitizers.hpp"

namespace assay::testing {
namespace {

using ::testing::HasSubstr;

// The step has no hints to tamper with. So a forgery is the step itself, for any claim at all.
std::string no_plan(const Rules& rules, Budget budget, bool by_word) {
  std::ostringstream out;
  const auto sink = json_lines_sink(out, rules);
  const Knowledge start(rules);
  sink->claim({Verdict::impossible, Reason::search, budget}, true);
  sink->lost_for_plans({1, start.position(), budget}, by_word);
  sink->start(1, start);
  return out.str();
}

bool takes_words(const Rules& rules) {
  const Position start = Knowledge(rules).position();
  return is_classic(start) && !names_fakes(rules.goal);
}

// Each way through the plans that applies accepts the claim exactly if it is true.
void expect_judged(const Rules& rules, Budget budget, bool feasible) {
  for (const bool by_word : {false, true}) {
    const std::string text = no_plan(rules, budget, by_word);
    const check::Status status = checked(text).status;
    if (feasible) {
      EXPECT_NE(status, check::Status::valid) << text;
    } else if (!by_word || (takes_words(rules) && status != check::Status::refused)) {
      EXPECT_EQ(status, check::Status::valid) << text;
    }
  }
}

TEST(NoPlan, ForgeriesAreJudgedAsTheOracleDoes) {
  std::mt19937_64 random(21);
  std::array<int, 2> seen{};
  for (int round = 0; round < trials(900); ++round) {
    Rules rules = round % 2 == 0 ? random_rules(random, 5) : random_further_rules(random, 4);
    if (rules.truth) continue;
    rules.fixed = true;
    for (Budget budget = 0; budget <= 3; ++budget) {
      const bool feasible = oracle::feasible(rules, budget);
      ++seen[feasible];
      expect_judged(rules, budget, feasible);
      if (feasible) break;
    }
  }
  EXPECT_THAT(seen, ::testing::Each(::testing::Gt(trials(300))));
}

// Past the oracle's reach, the order of the weighings and the sums of the counts matter more.
TEST(NoPlan, AndLargerOnesAsTheSearchDoes) {
  std::mt19937_64 random(22);
  Solver solver({.threads = 1});
  std::array<int, 2> seen{};
  for (int round = 0; round < trials(400); ++round) {
    Rules rules = random_rules(random, 10);
    // Past these, the check of one puzzle can take many minutes.
    if (Knowledge(rules).cases() > (rules.goal == Goal::genuine ? 20 : 100)) continue;
    rules.fixed = true;
    for (Budget budget = 2; budget <= 3; ++budget) {
      const bool feasible = solve(solver, rules, budget).verdict == Verdict::feasible;
      ++seen[feasible];
      expect_judged(rules, budget, feasible);
      if (feasible) break;
    }
  }
  EXPECT_THAT(seen, ::testing::Each(::testing::Gt(trials(100))));
}

TEST(NoPlan, WordByWordTakesClassesOfAnySize) {
  Solver solver({.threads = 1});
  std::array<int, 2> seen{};
  for (const char* puzzle :
       {"--fakes 3 --kind light --goal genuine", "--fakes 2 --kind light --goal genuine:20000",
        "--fakes 2 --kind light --goal genuine:20001", "--fakes 0..2 --kind light --goal detect",
        "--fakes 0..1 --goal direction", "--fakes 0..1 --goal detect --pan-limit 25001"}) {
    for (Coins coins = 100'000; coins < 100'008; ++coins) {
      const Rules rules = from_options(fmt::format("--fixed --coins {} {}", coins, puzzle));
      const bool feasible = solve(solver, rules, 2).verdict == Verdict::feasible;
      ++seen[feasible];
      const std::string text = no_plan(rules, 2, true);
      EXPECT_TRUE(feasible ? rejected(text, "there is a plan") : verified(text));
    }
  }
  EXPECT_THAT(seen, ::testing::Each(::testing::Gt(8)));
  EXPECT_THAT(certificate("--fixed --coins 100000 --fakes 3 --kind light --goal genuine", 2),
              HasSubstr(R"("plans":"by_word")"));
}

// Word by word is not for these goals, so nothing but the load can refute a plan here.
TEST(NoPlan, TheLoadOfOneFakeRefutesNoPlanThatExists) {
  Solver solver({.threads = 1});
  int overloads = 0;
  for (const char* puzzle : {"", "--goal identify", "--kind light", "--fakes 0..1 --kind light",
                             "--fakes 0..1 --goal identify", R"(--after "1 2 < 3 4")"}) {
    for (Coins coins = 4; coins <= 19; ++coins) {
      for (const int limit : {1, 2, 3, 4}) {
        const Rules rules = from_options(fmt::format(
            "--fixed --reference 1 --coins {} --pan-limit {} {}", coins, limit, puzzle));
        if (checked(no_plan(rules, 3, true)).status != check::Status::valid) continue;
        ++overloads;
        EXPECT_EQ(solve(solver, rules, 3).verdict, Verdict::impossible) << to_options(rules);
        if (coins <= 6) {
          EXPECT_FALSE(oracle::feasible(rules, 3)) << to_options(rules);
        }
      }
    }
  }
  EXPECT_GT(overloads, 100);
  const std::string text = certificate("--fixed --coins 1000 --kind light --pan-limit 100", 8);
  EXPECT_THAT(text, HasSubstr(R"("plans")"));
  EXPECT_TRUE(verified(text));
}

TEST(NoPlan, EachKindOfClaimMayRestOnIt) {
  const std::string least = certificate("--fixed --coins 6 --fakes 2 --kind mixed", {});
  EXPECT_THAT(least, HasSubstr(R"("plans":"by_weighing")"));
  EXPECT_TRUE(verified(least, "a fixed plan finds each fake"));
  EXPECT_TRUE(verified(least, "none does in fewer"));
  const std::string never =
      certificate("--fixed --coins 6 --uses 2 --fakes 1..3 --kind mixed --goal count", {});
  EXPECT_THAT(never, HasSubstr(R"("plans")"));
  EXPECT_TRUE(verified(never, "any number of weighings"));
}

TEST(NoPlan, SaysNothingOfStrategiesOrOtherPositions) {
  const std::string text = certificate("--fixed --coins 6 --fakes 3 --kind light --pan-limit 2", 3);
  ASSERT_TRUE(verified(text, "no fixed plan"));
  EXPECT_TRUE(rejected(edited(text, R"(,"fixed":true)", ""), "does not ask for a fixed plan"));
  EXPECT_TRUE(rejected(edited(text, R"("lost":3)", R"("lost":6)"), "there is a plan"));
  EXPECT_TRUE(rejected(edited(text, R"("weighings":3)", R"("weighings":4)")));
  EXPECT_TRUE(rejected(edited(text, R"("0lll")", R"("0lll 0l")"), "a case too many"));
  EXPECT_TRUE(rejected(edited(text, "by_weighing", "by_word"), "only for"));
  const Rules counted = from_options("--fixed --coins 9 --fakes 0..2 --kind light --goal count");
  EXPECT_TRUE(refused(no_plan(counted, 5, true), "limit"));
}

}  // namespace
}  // namespace assay::testing
