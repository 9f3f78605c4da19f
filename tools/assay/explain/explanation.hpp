#pragma once

#include <string>

#include "search/adaptive/solver.hpp"

namespace assay::cli {

// Why the puzzle can or cannot be solved within `budget`, by the shortest reason that applies.
// Plain text for a fixed-width font, ending in a newline. Throws BadInput and Stopped.
std::string explanation(Solver& solver, const Rules& rules, Budget budget, const Stop& stop = {});

}  // namespace assay::cli
