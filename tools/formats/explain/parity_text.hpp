#pragma once

#include <string>

#include "assay/solver.hpp"
#include "assay/stop.hpp"
#include "engine/model/position.hpp"
#include "tools/formats/explain/prose.hpp"
#include "tools/formats/options/format.hpp"

namespace assay::formats {

// The parity argument for the first weighing. Empty where it has no bearing on the position.
Prose opening_parity_text(const Position& position, Budget budget);

// That for fixed plans, and what one reference coin
// changes. Empty where it has no bearing on the position.
Prose parity_text(Solver& solver, const Position& position, Budget budget, bool fixed);

// One row for each of `budgets`, as text, Markdown or CSV.
std::string parity_table(Range budgets, Format format);

}  // namespace assay::formats
