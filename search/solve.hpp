// The library's front door: rules in, verdict and strategy out.
#pragma once

#include <optional>

#include "engine/base/errors.hpp"
#include "engine/play/strategy.hpp"
#include "search/adaptive/solver.hpp"
#include "search/runtime/solution.hpp"

namespace assay {

// Decides the puzzle within `budget`, or finds its least budget. Throws BadInput.
Solution solve(Solver& solver, const Rules& rules, std::optional<Budget> budget,
               const Stop& stop = {});

// The decision tree of a feasible solution. It unfolds through `solver` and `stop`, which must
// outlive it, and throws Stopped when `stop` says so.
Node strategy_of(Solver& solver, const Rules& rules, const Solution& solution, const Stop& stop);

}  // namespace assay
