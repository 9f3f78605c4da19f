#include "tools/assay/batch/axes.hpp"

#include <algorithm>

#include "engine/base/errors.hpp"
#include "tools/assay/puzzle/rule_options.hpp"
#include "tools/assay/strings/numbers.hpp"

namespace assay::cli {

Option budgets_option() {
  return {"weighings", "LIST", "The budgets: numbers and ranges, such as 3 or 1..6,10."};
}

std::vector<Budget> budgets_from(const Arguments& arguments) {
  const std::optional<std::string> text = arguments.text("weighings");
  if (!text) throw BadInput("--weighings is missing: give a budget or a range, such as 1..5");
  const std::vector<Coins> budgets = parse_list("--weighings", *text, {0, kMaxBudget}).list();
  return {budgets.begin(), budgets.end()};
}

OptionGroup rule_options_with(const std::vector<Option>& replacements) {
  OptionGroup group = rule_options();
  for (const Option& replacement : replacements) {
    *std::ranges::find(group.options, replacement.name, &Option::name) = replacement;
  }
  return group;
}

}  // namespace assay::cli
