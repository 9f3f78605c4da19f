#include "engine/rules/puzzle_json.hpp"

#include <fmt/core.h>

#include "assay/answer.hpp"
#include "engine/base/joined.hpp"
#include "engine/rules/rule_rows.hpp"

namespace assay {
namespace {

std::string value_json(bool flag) { return flag ? "true" : "false"; }
std::string value_json(Range range) { return fmt::format("[{},{}]", range.low, range.high); }

template <NumberField Number>
std::string value_json(Number number) {
  return std::to_string(*std::optional<Coins>(number));
}

template <Named Enum>
std::string value_json(Enum value) {
  return fmt::format(R"("{}")", name(value));
}

std::string value_json(const Group& group) {
  return fmt::format(R"({{"size":{},"fakes":{},"way":{}}})", group.size, value_json(group.fakes),
                     value_json(group.way));
}

std::string value_json(const Record& record) {
  return fmt::format(R"({{"left":[{}],"right":[{}],"outcome":"{}"}})",
                     joined(record.weighing.left.list(), ","),
                     joined(record.weighing.right.list(), ","), symbol(record.outcome));
}

std::string value_json(const std::optional<Case>& truth) {
  return fmt::format(R"({{"heavy":[{}],"light":[{}]}})", joined(truth->heavy.list(), ","),
                     joined(truth->light.list(), ","));
}

// An item for each coin, but one for all of a long run.
std::string value_json(const WeightRun& run) {
  constexpr Coins kLongestSpeltRun = 20;
  const std::string name = run.metal.empty() ? std::to_string(run.weight) : run.metal;
  if (run.coins > kLongestSpeltRun) return fmt::format(R"("{}:{}")", name, run.coins);
  return joined(std::vector(run.coins, run.metal.empty() ? name : '"' + name + '"'), ",");
}

template <ListField List>
std::string value_json(const List& items) {
  std::vector<std::string> texts;
  texts.reserve(items.size());
  for (const auto& item : items) texts.push_back(value_json(item));
  return fmt::format("[{}]", joined(texts, ","));
}

template <typename Value>
std::string rule_json(const Rules& rules, const Dependence& /*on_n*/, const RuleRow<Value>& row) {
  return value_json(rules.*row.field);
}

std::string rule_json(const Rules& rules, const Dependence& on_n, const RuleRow<Range>& /*row*/) {
  const auto [low, high] = on_n.fakes_of(rules);
  return fmt::format("[{},{}]", amount_json(low), amount_json(high));
}

std::string rule_json(const Rules& rules, const Dependence& on_n, const RuleRow<Goal>& /*row*/) {
  const GoalRow& goal = row_of(rules.goal);
  const Amount k = on_n.k_of(rules);
  if (!goal.number || (!k.grows() && k.offset == goal.number->by_default))
    return value_json(rules.goal);
  return fmt::format(R"("{}:{}")", goal.name(), to_text(k));
}

std::string rules_json(const Rules& rules, const Dependence& on_n, bool with_axes) {
  std::vector<std::string> members;
  for_each_rule([&](const auto& row) {
    if ((with_axes || !row.axis) && (row.always_written || !has_default(rules, row))) {
      members.push_back(fmt::format(R"("{}":{})", row.key, rule_json(rules, on_n, row)));
    }
  });
  return fmt::format("{{{}}}", joined(members, ","));
}

}  // namespace

std::string puzzle_json(const Rules& rules) { return rules_json(rules, {}, true); }
std::string family_json(const Rules& rules, const Dependence& on_n) {
  return rules_json(rules, on_n, false);
}

std::string amount_json(Amount amount) {
  return amount.grows() ? '"' + to_text(amount) + '"' : to_text(amount);
}

}  // namespace assay
