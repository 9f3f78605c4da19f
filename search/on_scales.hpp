// The calls of the library for rules that has_scale_rules(). They work under the Watch in force.
#pragma once

#include <optional>
#include <ostream>

#include "search/least_budget.hpp"
#include "search/scales/posed.hpp"

namespace assay::scales {

// Throws Stopped.
Solution solve(const Posed& puzzle, Budget budget, const Context& context);

Solution least_budget(Solver& solver, const Posed& puzzle, const BudgetHooks& hooks = {});

// The strategy of a feasible solution, which is found again if that has none.
std::shared_ptr<const Found> found_behind(Solver& solver, const Posed& puzzle,
                                          const Solution& solution);

// For a puzzle that can be won within the budget. The strategy is in the guide, and not in `root`.
LeastAverage least_average(Solver& solver, const Posed& puzzle, Budget budget);

// As assay::write_certificate(), or with `average` as write_average_certificate().
void write_certificate(std::ostream& out, Solver& solver, const Posed& puzzle,
                       const Solution& solution, bool budget_given, bool average);

}  // namespace assay::scales
