#pragma once

#include <string>

#include "assay/formats.hpp"

namespace assay::formats {

// The reasons that explain() gives, for a `solution` that refutes what is left at `start`.
std::string why_impossible(Solver& solver, const Rules& rules, const Knowledge& start,
                           const Solution& solution);

}  // namespace assay::formats
