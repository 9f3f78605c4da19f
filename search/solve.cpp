#include "search/solve.hpp"

#include <stdexcept>

#include "search/least_budget.hpp"
#include "search/posed.hpp"

namespace assay {

Solution solve(Solver& solver, const Rules& rules, std::optional<Budget> budget, const Stop& stop) {
  if (!budget) return least_budget(solver, rules, stop);
  validate_budget(*budget);
  try {
    const Watch watch(stop.poll());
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
  const Watch watch(stop.poll());
  return Posed(solver, rules, stop).strategy(solver, solution, stop);
}

}  // namespace assay
