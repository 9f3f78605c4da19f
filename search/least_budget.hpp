// The least budget, from both ends.
#pragma once

#include <functional>

#include "search/adaptive/solver.hpp"
#include "search/runtime/solution.hpp"

namespace assay {

// Hears of what the search would return if it were stopped now, whenever that changes. Any thread
// may call it, but only one at a time.
using OnNarrowing = std::function<void(const Solution& so_far)>;

// What solve() does without a budget. Throws BadInput.
Solution least_budget(Solver& solver, const Rules& rules, const Stop& stop,
                      const OnNarrowing& on_narrowing = {});

}  // namespace assay
