#pragma once

#include "assay/formats.hpp"
#include "tools/formats/explain/prose.hpp"

namespace assay::formats {

// What explain() writes. Throws BadInput and Stopped.
Explanation explanation_of(Solver& solver, const Rules& rules, std::optional<Budget> budget);

// The reasons that explain() gives, for a `solution` that refutes what is left at `start`.
Prose why_impossible(Solver& solver, const Rules& rules, const Knowledge& start,
                     const Solution& solution);

}  // namespace assay::formats
