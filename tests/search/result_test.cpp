// Nothing but a bound or a finished enumeration makes a loss.
#include <gtest/gtest.h>

#include <type_traits>

#include "search/moves/enumerate.hpp"
#include "search/plans/by_weighing/exhaust.hpp"
#include "search/posed.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/sanitizers.hpp"

namespace assay {
namespace {

static_assert(!std::is_default_constructible_v<Loss> && !std::is_constructible_v<Loss, Ground>);
static_assert(!std::is_default_constructible_v<Finished> &&
              !std::is_constructible_v<Finished, Ground>);
static_assert(!std::is_constructible_v<Result, bool> && !std::is_constructible_v<Result, Ground>);
static_assert(!std::is_constructible_v<bool, Result>);
static_assert(!std::is_convertible_v<Result, std::optional<Win>>,
              "a shortcut cannot pass a loss on");

TEST(Result, IsOpenByDefaultAndWithoutAWin) {
  EXPECT_TRUE(Result().open());
  EXPECT_TRUE(Result(std::optional<Win>()).open());
  EXPECT_TRUE(Decision().result.open());
  EXPECT_FALSE(Candidates().finished);
  const Posed puzzle{Knowledge({.coins = 3}), false};
  EXPECT_EQ(puzzle.solution_of({}, 1).verdict, Verdict::unknown);
  EXPECT_EQ(Solution().verdict, Verdict::unknown);
}

TEST(Result, ABoundIsNotAskedWhereItsNeedsAreNotMet) {
  const auto counted = [](const char* options) {
    const Knowledge start(testing::from_options(options));
    return by_bound<Idea::counting>(start.position(), kDefaultSettings, [] { return true; }).lost();
  };
  EXPECT_TRUE(counted("--coins 5"));
  EXPECT_FALSE(counted("--coins 5 --goal genuine"));
  EXPECT_FALSE(counted(R"(--coins 5 --truth "1 light")"));
}

TEST(Result, AnEnumerationRefutesOnlyIfItEndsAndEachChoiceIsLost) {
  const Position position = Knowledge({.coins = 1000}).position();
  const auto listed = [&](std::uint64_t steps, bool go_on) {
    return enumerate(
        position, 20, whole_box(position), [&](auto&) { return go_on; }, steps);
  };
  EXPECT_FALSE(listed(100, true));
  EXPECT_FALSE(listed(kNoStepLimit, false));
  const Finished finished = listed(kNoStepLimit, true).value();
  const Result lost = out_of_weighings(position, 0);
  EXPECT_TRUE(finished.if_all_lost(std::vector{lost, lost}).lost());
  EXPECT_TRUE(finished.if_all_lost(std::vector{lost, Result()}).open());
  EXPECT_TRUE(finished.if_all_lost(std::vector<Result>{lost, Win(Settled{})}).open());
}

TEST(Result, ALossCarriesItsReasonThroughTheTable) {
  const Solver solver({.threads = 1});
  for (const auto& [options, budget, ground] : std::vector<std::tuple<const char*, Budget, Ground>>{
           {"--coins 3", 0, Ground::no_weighing},
           {"--coins 14", 3, Ground::counting},
           {"--coins 13", 3, Ground::every_weighing},
           {"--coins 21 --kind light --pan-limit 2", 4, Ground::reach},
           {"--coins 100 --fakes 0..3 --kind light --goal count", 2, Ground::thirds},
           {"--coins 100 --fakes 9 --kind light --goal genuine", 2, Ground::leaves},
           {"--coins 100 --fakes 0..99 --kind light --goal detect", 2, Ground::core},
           {"--coins 3 --ties arbitrary --fakes 0..1", 9, Ground::dead_end},
           {"--coins 13 --fixed", 3, Ground::parity},
           {"--coins 12 --fakes 2 --kind light --fixed", 4, Ground::every_plan}}) {
    const Posed puzzle = Posed::of(solver, testing::from_options(options));
    for (int time = 0; time < 2; ++time)
      EXPECT_EQ(puzzle.decide(budget, Context(solver.search())).loss().ground(), ground) << options;
  }
}

TEST(Result, ASearchThatGivesUpStaysOpen) {
  const Solver solver({.threads = 2});
  const Context context(solver.search());
  const Knowledge start(testing::from_options("--coins 12 --fakes 2 --kind light"));
  EXPECT_TRUE(plans::Exhaustion(start, 4).resume(100, context).open());
  EXPECT_TRUE(decide(start, Section::some_plan, 4, context, 1).open());

  const std::vector<Attempt> attempts{
      {10, [](StepMeter& meter, const Context&) { return meter.spend(11), Result(Win()); }},
      {10, [](StepMeter&, const Context&) -> Result { throw PositionTooLarge(""); }}};
  for (const Attempted& one : run_side_by_side(attempts, context, &Result::won))
    EXPECT_TRUE(one.result.open());
}

// The stop comes at each poll in turn, and the same solver goes on, with all that it has stored.
TEST(Result, NoStopLeavesALossBehind) {
  std::mt19937_64 random(24);
  int stops = 0;
  for (int round = 0; round < testing::trials(400); ++round) {
    Rules rules =
        round % 2 == 0 ? testing::random_rules(random, 7) : testing::random_further_rules(random);
    rules.fixed = rules.fixed || (round % 3 == 0 && !rules.truth);
    const auto budget = static_cast<Budget>(2 + random() % 2);
    Solver fresh({.threads = 1});
    Solver solver({.threads = 1 + round % 4 / 2});
    Solution solution;
    for (int polls = 0; solution.verdict == Verdict::unknown; polls += 1 + polls / 4, ++stops) {
      std::atomic<int> left = polls;
      solution = solve(solver, rules, budget, {.interrupted = [&] { return left-- == 0; }});
    }
    ASSERT_EQ(solution.verdict, solve(fresh, rules, budget).verdict) << testing::to_options(rules);
  }
  EXPECT_GT(stops, testing::trials(1500));
}

}  // namespace
}  // namespace assay
