#pragma once

#include <optional>
#include <string>

#include "assay/solve.hpp"

namespace assay::formats {

// As explain(), for rules that has_scale_rules().
std::string explain_on_scales(Solver& solver, const Rules& rules, std::optional<Budget> budget);

}  // namespace assay::formats
