// A stop in every phase: each is run once to count its polls, and then stopped at polls all
// through.
#include <sstream>

#include "assay/solve.hpp"
#include "search/adaptive/dead_end.hpp"
#include "search/plans/by_word/one_fake.hpp"
#include "search/runtime/context.hpp"
#include "tests/cli/checks.hpp"
#include "tools/formats/explain/explanation.hpp"
#include "tools/formats/solve/show.hpp"
#include "tools/formats/verify/faults.hpp"
#include "tools/formats/verify/json_draft.hpp"

namespace assay::testing {
namespace {

using Phase = std::function<void(Solver&, const Stop&)>;

void expect_stops_throughout(const std::string& name, long least_polls, const Phase& phase) {
  const auto polls_of_a_run = [&](long stop_at) {
    Solver solver({.threads = 1});
    long polls = 0;
    bool stopped = false;
    try {
      phase(solver, {.interrupted = [&] { return ++polls >= stop_at; }});
    } catch (const Stopped&) {
      stopped = true;
    }
    EXPECT_EQ(stopped, polls >= stop_at) << name << " at poll " << stop_at;
    return polls;
  };
  const long polls = polls_of_a_run(kMaxCoins);
  EXPECT_GE(polls, least_polls) << name;
  for (const long stop_at : {1L, polls / 3 + 1, 2 * polls / 3 + 1})
    EXPECT_LE(polls_of_a_run(stop_at), stop_at + 20) << name;
}

Solution decided(const Solution& solution) {
  if (solution.verdict == Verdict::unknown) throw Stopped(solution.stop_cause.value());
  return solution;
}

std::string shown(const Rules& rules, formats::Format format, Solver& solver, const Stop& stop) {
  formats::SolveReport solved{rules, solve(solver, rules, {})};
  solved.root = strategy_of(solver, rules, solved.solution);
  std::ostringstream out;
  const Watch watch(stop.poll());
  formats::show(out, format, solved, solver);
  return out.str();
}

const Rules kTwoLight{.coins = 22, .fakes = {2, 2}, .kind = Kind::light};

TEST(Phases, OfDeciding) {
  const Rules many_groups{.coins = 91, .fakes = {0, 9}, .kind = Kind::light, .groups = [] {
                            std::vector<Group> groups;
                            for (Coins size = 1; size <= 13; ++size)
                              groups.push_back({size, {0, 1}, Way::light});
                            return groups;
                          }()};
  expect_stops_throughout("set-up", 1, [&](Solver&, const Stop& stop) {
    const Watch watch(stop.poll());
    const Knowledge start(many_groups);
  });
  expect_stops_throughout("search", 4, [](Solver& solver, const Stop& stop) {
    decided(solve(solver, kTwoLight, 5, stop));
  });
  expect_stops_throughout("plan", 100, [](Solver& solver, const Stop& stop) {
    decided(solve(solver, {.coins = 1000, .kind = Kind::light, .fixed = true}, 7, stop));
  });
  expect_stops_throughout("average", 4, [](Solver& solver, const Stop& stop) {
    decided(least_average(solver, {.coins = 40}, {}, stop).solution);
  });
  expect_stops_throughout("explanation", 4, [](Solver& solver, const Stop& stop) {
    formats::explain(solver, {.coins = 40}, 4, stop);
  });
  expect_stops_throughout("certificate", 4, [](Solver& solver, const Stop& stop) {
    std::ostringstream out;
    write_certificate(out, solver, kTwoLight, solve(solver, kTwoLight, 5), true, stop);
  });
}

// These spend their time in the model, in calls that are handed no Stop.
TEST(Phases, OfQuestionsAboutALargePosition) {
  Rules weights{.coins = 18, .fakes = {5, 5}, .kind = Kind::light, .goal = Goal::exactly};
  weights.exactly = 3;
  for (Coins weight = 1; weight <= weights.coins; ++weight)
    weights.weights.push_back({weight, "", 1});
  Rules piles{.coins = 40,
              .fakes = {20, 20},
              .kind = Kind::heavy,
              .goal = Goal::equal,
              .groups = {20, {2, {1, 1}, Way::heavy}}};
  piles.equal = 13;
  Rules fakes{.coins = 300, .fakes = {1, 100}, .kind = Kind::mixed, .goal = Goal::fake};
  fakes.fake = 20;
  for (const Rules& rules : {weights, piles, fakes}) {
    const Knowledge start(rules);
    const Stop over{.interrupted = [] { return true; }};
    const Watch watch(over.poll());
    EXPECT_THROW(find_dead_end(start, kHuge), Stopped) << name(rules.goal);
  }
}

TEST(Phases, AWatchHoldsOnEveryThreadAndEndsWithItsScope) {
  constexpr std::size_t kMuch = 1 << 20;
  Solver solver({.threads = 2});
  std::atomic<int> polls = 0;
  {
    const Watch watch(Poll([&] { ++polls; }));
    in_parallel(solver, 1000, [](std::size_t) { Watch::count(kMuch); });
  }
  in_parallel(solver, 1000, [](std::size_t) { Watch::count(kMuch); });
  EXPECT_EQ(polls, 1000);
}

// Sorting the words alone takes more than ten comparisons a coin.
TEST(Phases, OfDealingWords) {
  constexpr Coins kCoins = 20'000;
  expect_stops_throughout("words", 10 * kCoins / 1024, [](Solver&, const Stop& stop) {
    const Knowledge start(Rules{.coins = kCoins, .kind = Kind::light});
    const Watch watch(stop.poll());
    StepMeter meter;
    plans::OneFake::of(start.position())->deal(start, 12, false, 0, meter);
  });
}

TEST(Phases, OfWriting) {
  using enum formats::Format;
  for (const bool fixed : {false, true}) {
    for (const formats::Format format : {text, json, dot, svg, html, latex}) {
      expect_stops_throughout("format " + std::to_string(static_cast<int>(format)), 30,
                              [&](Solver& solver, const Stop& stop) {
                                shown({.coins = 39, .fixed = fixed}, format, solver, stop);
                              });
    }
  }
}

TEST(Phases, OfVerifying) {
  const Rules rules{.coins = 300};
  Solver own;
  const std::string json = shown(rules, formats::Format::json, own, {});
  const std::string typed = shown(rules, formats::Format::text, own, {});
  const Draft draft = formats::read_json_draft(json).draft;
  expect_stops_throughout("JSON", 10, [&](Solver&, const Stop& stop) {
    const Watch watch(stop.poll());
    formats::read_json_draft(json);
  });
  expect_stops_throughout("typed", 600, [&](Solver&, const Stop& stop) {
    const Watch watch(stop.poll());
    formats::read_typed(typed, rules, {});
  });
  expect_stops_throughout("replay", 600, [&](Solver&, const Stop& stop) {
    const Watch watch(stop.poll());
    check_strategy(rules, draft, {});
  });
}

}  // namespace
}  // namespace assay::testing
