// What `table` and `capacity` share in reading their options. Everything here throws BadInput.
#pragma once

#include <vector>

#include "assay/rules.hpp"
#include "assay/table.hpp"
#include "engine/base/count.hpp"
#include "tools/assay/options/namespace.hpp"
#include "tools/formats/options/arguments.hpp"

namespace assay::cli {

// --weighings A..B.
Option budgets_option();
std::vector<Budget> budgets_from(const Arguments& arguments);

// The rules, with --coins and --reference as lists. Refuses a table that is too large at `each`
// cells a puzzle.
Puzzles puzzles_from(const Arguments& arguments, Count each, Count cells_in_memory);

// The rule options, with `replacements` in place of those of the same names.
OptionGroup rule_options_with(const std::vector<Option>& replacements);

}  // namespace assay::cli
