#include "engine/methods/construction.hpp"

#include <fmt/format.h>

#include "engine/base/errors.hpp"
#include "engine/game/goals.hpp"

namespace assay {

void refuse_method(std::string_view method, std::string_view scope) {
  throw BadInput(fmt::format("{} takes {}; --method search decides any puzzle", method, scope));
}

void require_plain_rules(std::string_view method, const Rules& rules) {
  validate(rules);
  if (rules.fixed) refuse_method(method, "no --fixed");
  if (rules.lies > 0) refuse_method(method, "no --lies");
  if (rules.pan_limit) refuse_method(method, "no --pan-limit");
  if (!rules.groups.empty()) refuse_method(method, "no --group");
  if (!rules.after.empty()) refuse_method(method, "no --after");
  if (!names_fakes(rules.goal)) {
    refuse_method(method, "only the goals full and identify");
  }
}

Budget method_budget(std::string_view method, Budget needed, std::optional<Budget> given) {
  if (given && *given < needed) {
    refuse_method(method, fmt::format("{} weighing{} for these coins, not {}", needed,
                                      needed == 1 ? "" : "s", *given));
  }
  return given.value_or(needed);
}

}  // namespace assay
