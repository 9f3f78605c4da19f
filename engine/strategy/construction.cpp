#include "engine/strategy/construction.hpp"

#include <fmt/format.h>

#include "engine/rules/rule_rows.hpp"

namespace assay {

OutsideMethod::OutsideMethod(std::string_view method, std::string_view scope, std::string_view rule)
    : BadInput(fmt::format("{} takes {}", method, scope)), rule_(rule) {}

void require_plain_rules(std::string_view method, const Rules& rules) {
  validate(rules);
  if (const auto rule = rule_beyond(rules, {}))
    throw OutsideMethod(method, fmt::format("no rule \"{}\"", *rule), *rule);
  if (!names_fakes(rules.goal))
    throw OutsideMethod(method, "only the goals full and identify", "goal");
}

Budget method_budget(std::string_view method, Budget needed, std::optional<Budget> given) {
  if (given && *given < needed) {
    throw OutsideMethod(method, fmt::format("{} weighing{} for these coins, not {}", needed,
                                            needed == 1 ? "" : "s", *given));
  }
  return given.value_or(needed);
}

}  // namespace assay
