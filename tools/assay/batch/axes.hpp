// What `table` and `capacity` share in reading their options. Everything here throws BadInput.
#pragma once

#include <vector>

#include "engine/game/rules.hpp"
#include "tools/assay/options/arguments.hpp"

namespace assay::cli {

// --weighings A..B, which is required.
Option budgets_option();
std::vector<Budget> budgets_from(const Arguments& arguments);

// The rule options, with `replacements` in place of those of the same names.
OptionGroup rule_options_with(const std::vector<Option>& replacements);

}  // namespace assay::cli
