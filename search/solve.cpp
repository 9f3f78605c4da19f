#include "assay/solve.hpp"

#include <stdexcept>

#include "search/least_budget.hpp"
#include "search/on_scales.hpp"
#include "search/posed.hpp"

namespace assay {

Solution solve(Solver& solver, const Rules& rules, std::optional<Budget> budget, const Stop& stop) {
  const Watch watch(stop.poll());
  if (!budget) return least_budget(solver, rules);
  validate_budget(*budget);
  try {
    if (has_scale_rules(rules))
      return scales::solve(scales::Posed(rules), *budget, Context(solver.search()));
    return Posed::of(solver, rules).solve(*budget, Context(solver.search()));
  } catch (const Stopped& stopped) {
    return {Verdict::unknown, Reason::stopped, budget, stopped.cause()};
  }
}

namespace {

Node tree_under(Poll poll, Solver& solver, const Rules& rules, const Solution& solution) {
  if (solution.verdict != Verdict::feasible)
    throw std::invalid_argument("only a feasible solution has a strategy");
  const auto shared = poll ? std::make_shared<const Poll>(poll) : nullptr;
  const Watch watch(std::move(poll));
  return Posed::of(solver, rules).strategy(solver, solution, shared);
}

}  // namespace

Node strategy_of(Solver& solver, const Rules& rules, const Solution& solution, const Stop& stop) {
  return tree_under([&stop] { stop.check(); }, solver, rules, solution);
}

Node strategy_of(Solver& solver, const Rules& rules, const Solution& solution, const Stop&& stop) {
  return tree_under(stop.poll() ? Poll([stop] { stop.check(); }) : nullptr, solver, rules,
                    solution);
}

}  // namespace assay
