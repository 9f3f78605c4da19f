#include "search/solve.hpp"

#include <stdexcept>

#include "search/adaptive/found_strategy.hpp"
#include "search/least_budget.hpp"
#include "search/posed.hpp"
#include "search/runtime/tuning.hpp"
#include "search/slack/guided_strategy.hpp"

namespace assay {

Solution solve(Solver& solver, const Rules& rules, std::optional<Budget> budget, const Stop& stop) {
  if (!budget) return least_budget(solver, rules, stop);
  validate_budget(*budget);
  try {
    return Posed(solver, rules, stop).decide(solver, *budget, stop);
  } catch (const Stopped& stopped) {
    return {Verdict::unknown, Reason::stopped, budget, stopped.cause()};
  }
}

Node strategy_of(Solver& solver, const Rules& rules, const Solution& solution, const Stop& stop) {
  const auto watch = [&stop] {
    stop.check();  // which throws with its own cause
    return false;
  };
  return strategy_of(solver, rules, solution, Stop{.interrupted = watch});
}

Node strategy_of(Solver& solver, const Rules& rules, const Solution& solution, const Stop&& stop) {
  if (solution.verdict != Verdict::feasible)
    throw std::invalid_argument("only a feasible solution has a strategy");
  const Posed puzzle(solver, rules, stop);
  if (solution.plan) return {puzzle.start(), follow(*solution.plan)};
  if (puzzle.start().settled()) return {puzzle.start(), nullptr};
  const auto guide = puzzle.guide_behind(solver, solution, stop);
  if (!guide->bundles.empty()) return {puzzle.start(), guided_strategy(solver, guide, stop)};

  const Knowledge& start = puzzle.start().multiplied_out(stop.poll());
  if (guide->find(start.position())) return {start, guided_strategy(solver, guide, stop)};
  const bool for_people =
      start.cases() <= tuning::kClassroomCases || *solution.budget <= tuning::kClassroomBudget;
  return {start, found_strategy(solver, *solution.budget, for_people, stop)};
}

}  // namespace assay
