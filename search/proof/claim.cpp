#include "search/proof/claim.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "engine/game/names.hpp"

namespace assay {
namespace {

std::string group_json(const Group& group) {
  return fmt::format(R"({{"size":{},"fakes":[{},{}],"way":"{}"}})", group.size, group.fakes.low,
                     group.fakes.high, name(group.way));
}

std::string record_json(const Record& record) {
  return fmt::format(R"({{"left":[{}],"right":[{}],"outcome":"{}"}})",
                     fmt::join(record.weighing.left.list(), ","),
                     fmt::join(record.weighing.right.list(), ","), symbol(record.outcome));
}

template <typename Item>
std::string list_member(std::string_view key, const std::vector<Item>& items,
                        std::string (*item_json)(const Item&)) {
  if (items.empty()) return "";
  std::vector<std::string> texts(items.size());
  std::ranges::transform(items, texts.begin(), item_json);
  return fmt::format(R"(,"{}":[{}])", key, fmt::join(texts, ","));
}

}  // namespace

std::string puzzle_json(const Rules& rules) {
  std::string goal(name(rules.goal));
  if (rules.goal == Goal::genuine && rules.genuine != 1) goal += fmt::format(":{}", rules.genuine);
  std::string text = fmt::format(
      R"({{"coins":{},"reference":{},"fakes":[{},{}],"kind":"{}","goal":"{}")", rules.coins,
      rules.reference, rules.fakes.low, rules.fakes.high, name(rules.kind), goal);
  if (rules.fixed) text += R"(,"fixed":true)";
  if (rules.lies > 0) text += fmt::format(R"(,"lies":{})", rules.lies);
  if (rules.pan_limit) text += fmt::format(R"(,"pan_limit":{})", *rules.pan_limit);
  return text + list_member("groups", rules.groups, group_json) +
         list_member("after", rules.after, record_json) + "}";
}

std::string claim_json(const Rules& rules, const Solution& solution, bool budget_given) {
  const bool feasible = solution.verdict == Verdict::feasible;
  return fmt::format(
      R"({{"format":"assay-certificate","version":1,"puzzle":{},"weighings":{},"verdict":"{}"{}}})",
      puzzle_json(rules), solution.budget ? std::to_string(*solution.budget) : "null",
      feasible ? "feasible" : "impossible", feasible && !budget_given ? R"(,"least":true)" : "");
}

}  // namespace assay
