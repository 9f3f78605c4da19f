// The library's front door: rules in, verdict and strategy out.
#pragma once

#include <functional>
#include <optional>

#include "engine/base/errors.hpp"
#include "engine/play/strategy.hpp"
#include "search/adaptive/solver.hpp"
#include "search/runtime/solution.hpp"

namespace assay {

// Decides the puzzle within `budget`, or finds its least budget. Throws BadInput.
Solution solve(Solver& solver, const Rules& rules, std::optional<Budget> budget,
               const Stop& stop = {});

// Stands in for solve() in a table or a capacity, to add a store or limits for each puzzle. It
// throws NoCases as solve() does.
using Decide = std::function<Solution(const Rules&, Budget)>;

// The decision tree of a feasible solution. It unfolds through `solver`, which must outlive it, and
// throws Stopped when `stop` says so. A stop that has a name is watched, so its limits may change
// between moves, and it must outlive the tree too. A temporary one is kept.
Node strategy_of(Solver& solver, const Rules& rules, const Solution& solution, const Stop& stop);
Node strategy_of(Solver& solver, const Rules& rules, const Solution& solution,
                 const Stop&& stop = {});

}  // namespace assay
