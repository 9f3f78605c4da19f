#pragma once

#include <string>

#include "search/solve.hpp"

namespace assay::cli {

// Why the puzzle can or cannot be solved within `budget`, by the shortest reason that applies.
// Plain text for a fixed-width font, ending in a newline. Throws BadInput and Stopped.
// Without a budget it says why one fewer than the least fails, and how the least works.
std::string explanation(Solver& solver, const Rules& rules, std::optional<Budget> budget,
                        const Stop& stop = {});

// The reasons alone, for a `solution` that refutes what is left at `start`.
std::string why_impossible(Solver& solver, const Rules& rules, const Knowledge& start,
                           const Solution& solution, const Stop& stop);

}  // namespace assay::cli
