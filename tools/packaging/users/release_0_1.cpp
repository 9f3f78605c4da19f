// A program written against release 0.1.0, with every header that it installed, and all that its
// documented headers declared. It must compile and pass as it is: never edit it to fit a change.
#include <chrono>
#include <cstdlib>
#include <iostream>
#include <sstream>

#include "engine/answer.hpp"
#include "engine/coin_set.hpp"
#include "engine/count.hpp"
#include "engine/errors.hpp"
#include "engine/knowledge.hpp"
#include "engine/normalise.hpp"
#include "engine/placement.hpp"
#include "engine/position.hpp"
#include "engine/rules.hpp"
#include "engine/strategy.hpp"
#include "engine/weighing.hpp"
#include "search/average/least_average.hpp"
#include "search/proof/certificate.hpp"
#include "search/solve.hpp"
#include "search/solver.hpp"
#include "search/stop.hpp"
#include "search/win.hpp"

#define REQUIRE(condition)                                    \
  if (!(condition)) {                                         \
    std::cerr << "line " << __LINE__ << ": " #condition "\n"; \
    std::exit(1);                                             \
  }

using namespace assay;

namespace {

static_assert(kMaxCoins == 1'000'000'000'000'000 && kMaxBudget == 200 && kMaxFakes == 255 &&
              kMaxLies == 20 && kMaxGroups == 1000 && kMaxRecords == 200);

template <typename Enum>
constexpr bool in_order(std::initializer_list<Enum> values) {
  int at = 0;
  for (const Enum value : values) {
    if (static_cast<int>(value) != at++) return false;
  }
  return true;
}
static_assert(in_order({Kind::light, Kind::heavy, Kind::unknown, Kind::mixed, Kind::opposed}));
static_assert(in_order({Goal::full, Goal::identify, Goal::direction, Goal::detect, Goal::count,
                        Goal::genuine}));
static_assert(in_order({Way::light, Way::heavy, Way::either}));
static_assert(in_order({Verdict::feasible, Verdict::impossible, Verdict::unknown}));
static_assert(in_order({Reason::found, Reason::counting, Reason::search, Reason::parity,
                        Reason::inseparable, Reason::stopped}));
static_assert(in_order({StopCause::time, StopCause::memory, StopCause::signal,
                        StopCause::position_size}));

class FirstAgainstSecond : public Strategy {
 public:
  Step step(const Knowledge& /*knowledge*/) const override {
    return {.weighing = {{1}, {2}}, .next = {}};
  }
};

void use_rules() {
  const Group group{.size = 4, .fakes = {1, 1}, .way = Way::light};
  const Record record{{{1}, {2}}, Outcome::balanced};
  const Rules named{.coins = 4,
                    .reference = 1,
                    .fakes = {1, 1},
                    .kind = Kind::light,
                    .goal = Goal::genuine,
                    .genuine = 2,
                    .fixed = true,
                    .lies = 1,
                    .pan_limit = 2,
                    .groups = {group},
                    .after = {record}};
  const Rules listed{4, 1, {1, 1}, Kind::light, Goal::genuine, 2, true, 1, 2, {group}, {record}};
  REQUIRE(named == listed && names_fakes(Goal::identify) && labelled(Goal::count));
  validate(named);
  try {
    validate(Rules{});
    REQUIRE(false);
  } catch (const BadInput&) {
  }
}

void use_solver(Solver& solver) {
  const Knowledge start(Rules{.coins = 12});
  const Position& position = start.position();
  REQUIRE(position.goal == Goal::full && position.pan_limit == kNoPanLimit &&
          position.cases() == 24);
  REQUIRE(solver.wins(position, 3) && solver.try_to_win(position, 2, 0) == false);
  const Win win = solver.how_to_win(position, 3);
  REQUIRE(std::holds_alternative<Placement>(win) || !std::get<CoinTree>(win).forks.empty());
  bool ran = false;
  solver.run([&] { ran = true; });
  const SolverOptions& options = solver.options();
  REQUIRE(ran && options.threads == 1 && options.seed == 7 && options.table_bytes == 1 << 24);
  const Statistics statistics = solver.statistics();
  REQUIRE(statistics.positions + statistics.listed_positions + statistics.weighings +
                  statistics.table_hits + statistics.table_bytes >
              0 &&
          statistics.share_done <= 1);
}

void use_stops(Solver& solver) {
  const Stop stop{.deadline = std::chrono::steady_clock::now() + std::chrono::hours(1),
                  .memory_bytes = 1000 * resident_memory(),
                  .interrupted = [] { return true; }};
  const Poll poll = stop.poll();
  try {
    stop.check();
    REQUIRE(false);
  } catch (const Stopped& stopped) {
    REQUIRE(stopped.cause() == StopCause::signal && *stopped.what() != '\0');
  }
  const Solution stopped =
      solve(solver, {.coins = 22, .fakes = {2, 2}, .kind = Kind::light}, 5, stop);
  REQUIRE(stopped.verdict == Verdict::unknown && stopped.stop_cause == StopCause::signal);
}

void use_strategies(Solver& solver) {
  const Stop never;
  const Rules rules{.coins = 3, .kind = Kind::light, .fixed = true};
  const Solution solution = solve(solver, rules, std::nullopt);
  REQUIRE(solution.reason == Reason::found && solution.budget == 1 && solution.plan);
  const StrategyPtr own = std::make_shared<FirstAgainstSecond>();
  for (const Node& root :
       {strategy_of(solver, rules, solution, never), Node(Knowledge(rules), follow(*solution.plan)),
        Node(Knowledge(rules), own)}) {
    const std::optional<Node> child = root.child(Outcome::left_lighter);
    REQUIRE(!root.leaf() && child && child->leaf() && child->knowledge().settled());
    REQUIRE(child->answer() == answer_of(Case{{}, root.weighing().left}, Goal::full, 3));
  }

  std::ostringstream proof;
  write_certificate(proof, solver, rules, solution, false, never);
  REQUIRE(proof.str().starts_with(R"({"format":"assay-certificate","version":1,)"));

  const LeastAverage best = least_average(solver, {.coins = 13}, std::nullopt, never);
  REQUIRE(best.solution.budget == best.depth && best.total == 80 && best.cases == 26 && best.root);
}

}  // namespace

int main() {
  Solver solver({.threads = 1, .seed = 7, .table_bytes = 1 << 24});
  use_rules();
  use_solver(solver);
  use_stops(solver);
  use_strategies(solver);
}
