// Whichever ideas are switched on, and whichever paths the thresholds choose, the verdict is the
// oracle's. A failure is shrunk to a puzzle and settings from which nothing more can be taken.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <functional>

#include "assay/errors.hpp"
#include "assay/solve.hpp"
#include "search/driver/round.hpp"
#include "search/posed.hpp"
#include "search/runtime/settings.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/replay.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/support/settings.hpp"

namespace assay {
namespace {

struct Trial {
  Rules rules;
  Budget budget = 0;
  Settings settings{};
  int threads = 1;
};

std::string described(const Trial& trial) {
  const Settings& settings = trial.settings;
  std::string text = fmt::format(
      "{} --weighings {} --threads {}, with the thresholds {} {} {} {}, and without:",
      testing::to_options(trial.rules), trial.budget, trial.threads, settings.cases_worth_threads,
      settings.steps_of_one_box, settings.first_enumeration, settings.first_plan_steps);
  for (std::size_t idea = 0; idea < kIdeas.size(); ++idea)
    if (settings.off[idea]) text += fmt::format(" {}", kIdeas[idea].name);
  return text + (settings.always_use_slack ? "; always with slack" : "");
}

// Each differs from `trial` by one step towards the plainest.
std::vector<Trial> smaller_trials(const Trial& trial) {
  std::vector<Trial> smaller;
  const auto offer = [&](bool possible, const auto& change) {
    if (possible) change(smaller.emplace_back(trial));
  };
  const Rules& rules = trial.rules;
  for (std::size_t idea = 0; idea < kIdeas.size(); ++idea)
    offer(trial.settings.off[idea], [&](Trial& t) { t.settings.off.reset(idea); });
  offer(trial.settings.cases_worth_threads == 0, [](Trial& t) { t.settings = {t.settings.off}; });
  offer(trial.settings.always_use_slack, [](Trial& t) { t.settings.always_use_slack = false; });
  offer(trial.threads > 1, [](Trial& t) { t.threads = 1; });
  offer(trial.budget > 0, [](Trial& t) { --t.budget; });
  offer(!rules.after.empty(), [](Trial& t) { t.rules.after.pop_back(); });
  offer(!rules.groups.empty(), [](Trial& t) { t.rules.groups.clear(); });
  offer(rules.pan_limit.has_value(), [](Trial& t) { t.rules.pan_limit.reset(); });
  offer(rules.fixed, [](Trial& t) { t.rules.fixed = false; });
  offer(!rules.weights.empty(), [](Trial& t) { t.rules.weights.clear(); });
  offer(rules.sizes == Sizes::unknown, [](Trial& t) { t.rules.sizes = Sizes::equal; });
  offer(rules.uses.has_value(), [](Trial& t) { t.rules.uses.reset(); });
  offer(rules.ties == Ties::arbitrary, [](Trial& t) { t.rules.ties = Ties::balance; });
  offer(rules.truth.has_value(), [](Trial& t) { t.rules.truth.reset(); });
  offer(rules.lies > 0, [](Trial& t) { --t.rules.lies; });
  offer(rules.reference > 0, [](Trial& t) { --t.rules.reference; });
  offer(rules.coins > 1, [](Trial& t) { --t.rules.coins; });
  offer(rules.fakes.size() > 1, [](Trial& t) { --t.rules.fakes.high; });
  offer(rules.fakes.size() > 1, [](Trial& t) { ++t.rules.fakes.low; });
  return smaller;
}

Trial shrunk(const Trial& failing, const std::function<bool(const Trial&)>& fails) {
  for (const Trial& smaller : smaller_trials(failing)) {
    try {
      const Knowledge has_a_case(smaller.rules);
    } catch (const BadInput&) {
      continue;
    }
    if (fails(smaller)) return shrunk(smaller, fails);
  }
  return failing;
}

bool disagrees_with_the_oracle(const Trial& trial) {
  const auto& [rules, budget, settings, threads] = trial;
  Solver solver(testing::with(settings, threads));
  const bool feasible = oracle::feasible(rules, budget);
  // solve() applies two bounds itself, so the solver is also asked without it.
  if (!rules.fixed &&
      try_to_win(solver.search(), Knowledge(rules).position(), budget).won() != feasible)
    return true;
  const Solution solution = solve(solver, rules, budget);
  if (solution.verdict != (feasible ? Verdict::feasible : Verdict::impossible)) return true;
  const Stop never;
  return feasible && !testing::replays(rules, budget, strategy_of(solver, rules, solution, never));
}

// Takes turns: all ideas but one, none but one, and any half.
Settings random_settings(std::mt19937_64& random, int round) {
  Settings settings;
  settings.off.set(round / 3 % kIdeas.size());
  if (round % 3 == 1) settings.off.flip();
  if (round % 3 == 2) settings.off = random();
  if (random() % 2 == 0) {
    settings.cases_worth_threads = 0;
    settings.steps_of_one_box = 1 + random() % 16;
    settings.first_enumeration = 1 + random() % 16;
    settings.first_plan_steps = 64 << random() % 4;
  }
  settings.always_use_slack = random() % 2 == 0;
  return settings;
}

TEST(Ideas, NoSwitchOrThresholdChangesAVerdict) {
  std::mt19937_64 random(3);
  for (int round = 0; round < testing::trials(6000); ++round) {
    Trial trial{testing::random_rules(random, round % 3 == 0 ? 6 : 5),
                1 + static_cast<Budget>(random() % 3), random_settings(random, round),
                1 + static_cast<int>(random() % 2)};
    trial.rules.fixed = random() % 4 == 0;
    ASSERT_FALSE(disagrees_with_the_oracle(trial))
        << described(shrunk(trial, disagrees_with_the_oracle));
  }
}

TEST(Ideas, NorUnderFurtherRules) {
  std::mt19937_64 random(2);
  for (int round = 0; round < testing::trials(3000); ++round) {
    const Trial trial{testing::random_further_rules(random, round % 3 == 0 ? 5 : 4),
                      1 + static_cast<Budget>(random() % 3), random_settings(random, round),
                      1 + static_cast<int>(random() % 2)};
    ASSERT_FALSE(disagrees_with_the_oracle(trial))
        << described(shrunk(trial, disagrees_with_the_oracle));
  }
}

TEST(Ideas, AFailureIsShrunkToItsCause) {
  Trial trial{testing::from_options("--coins 6 --reference 2 --fakes 0..3 --lies 2 --pan-limit 2"),
              3,
              {},
              2};
  trial.settings.off.set();
  const Trial least = shrunk(trial, [](const Trial& t) {
    return t.rules.coins >= 4 && t.rules.lies > 0 && t.settings.off[static_cast<int>(Idea::table)];
  });
  EXPECT_EQ(
      described(least),
      "--coins 4 --reference 0 --fakes 0..0 --kind unknown --goal full --lies 1 --weighings 0 "
      "--threads 1, with the thresholds 2000 2048 128 131072, and without: table");
}

// The table only remembers, and a plan is a strategy under any rules.
TEST(Ideas, ARuleThatKeepsNoPremiseGetsNoOthers) {
  for (const IdeaRow& row : kIdeas) {
    EXPECT_EQ(Premises{}.has(row.needs.premises),
              row.idea == Idea::table || row.idea == Idea::adaptive_refutation)
        << row.name;
    EXPECT_FALSE(row.needs.forms.has(static_cast<AnswerForm>(15))) << row.name;
  }
}

TEST(Ideas, EachSwitchOfTheStartChangesTheGround) {
  const auto ground = [](std::initializer_list<Idea> off) {
    const Solver solver(testing::with(testing::without(off)));
    return Posed::of(solver, {.coins = 2}).decide(3, Context(solver.search())).loss().ground();
  };
  EXPECT_EQ(ground({}), Ground::inseparable);
  EXPECT_EQ(ground({Idea::inseparable}), Ground::dead_end);
  EXPECT_EQ(ground({Idea::inseparable, Idea::dead_ends}), Ground::every_weighing);
}

// A switch that changed nothing would make the test above pass for nothing.
TEST(Ideas, EachSwitchOfTheAdaptiveSearchChangesItsWork) {
  const std::vector<std::tuple<Idea, const char*, Budget>> puzzles{
      {Idea::counting, "--coins 5", 2},
      {Idea::reach, "--coins 21 --kind light --pan-limit 2", 5},
      {Idea::cores, "--coins 100 --fakes 0..2 --goal direction", 2},
      {Idea::thirds, "--coins 40 --fakes 0..2 --kind light --goal count", 3},
      {Idea::three_sets, "--coins 14 --fakes 4 --kind light --goal genuine:4", 2},
      {Idea::box_filter, "--coins 40", 4},
      {Idea::label_walk, "--coins 8 --fakes 1..7 --kind light --goal count", 4},
      {Idea::plain_walk, "--coins 20 --fakes 2 --kind light --pan-limit 2", 8},
      {Idea::partial_weighings, "--coins 13 --fakes 0..2 --kind light --goal count", 3},
      {Idea::swapped_pans, "--coins 20 --fakes 2 --kind light --pan-limit 2", 7},
      {Idea::thrifty_ballast, "--coins 6 --reference 3 --fakes 0..2 --goal count --uses 2", 3},
      {Idea::idle_weighings, "--coins 8 --fakes 1..7 --kind light --goal count", 4},
      {Idea::table, "--coins 120", 5},
      {Idea::halving, "--coins 16 --fakes 0..15 --kind light --goal detect", 4},
      {Idea::listing, "--coins 38 --fakes 2 --kind light", 6},
      {Idea::untouched, "--coins 11 --reference 11 --fakes 0..11 --kind light", 8},
      {Idea::mirroring, "--coins 66 --fakes 2 --kind light", 7},
      {Idea::climbing, "--coins 120", 5}};
  for (const auto& [idea, options, budget] : puzzles) {
    const auto work = [&, options = options, budget = budget](const Settings& settings) {
      Solver solver(testing::with(settings));
      std::ignore = try_to_win(solver.search(),
                               Knowledge(testing::from_options(options)).position(), budget, 2);
      const Statistics spent = solver.statistics();
      return std::tuple(spent.positions, spent.listed_positions, spent.weighings, spent.table_hits);
    };
    EXPECT_NE(work(testing::without({idea})), work({})) << row_of(idea).name;
  }
}

}  // namespace
}  // namespace assay
