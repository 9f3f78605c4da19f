#pragma once

#include <optional>

#include "assay/solve.hpp"
#include "tools/formats/explain/prose.hpp"

namespace assay::formats {

// As explain(), for rules that has_scale_rules().
Explanation explain_on_scales(Solver& solver, const Rules& rules, std::optional<Budget> budget);

}  // namespace assay::formats
