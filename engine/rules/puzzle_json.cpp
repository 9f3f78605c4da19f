#include "engine/rules/puzzle_json.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "assay/answer.hpp"
#include "engine/base/joined.hpp"
#include "engine/rules/rule_rows.hpp"
#include "engine/rules/scale_rules.hpp"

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

std::string pan_json(const Pan& pan) {
  std::vector<Coins> coins;
  for (const auto& [each, bags] : pan)
    for (const Coins bag : bags.list()) coins.insert(coins.end(), each, bag);
  std::ranges::sort(coins);
  return fmt::format("[{}]", joined(coins, ","));
}

std::string members_of(const Case& one) {
  return fmt::format(R"("heavy":[{}],"light":[{}])", joined(one.heavy.list(), ","),
                     joined(one.light.list(), ","));
}

std::string value_json(const std::optional<Case>& truth) {
  return truth->as_listed ? R"("as listed")" : '{' + members_of(*truth) + '}';
}

std::string value_json(const ListedCase& one) {
  return fmt::format("{{{}{}}}", members_of(one.fakes),
                     one.label.empty() ? "" : R"(,"label":)" + label_json(one.label));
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
  if (!rules.fake_counts.empty()) return '"' + to_text(rules.fake_counts) + '"';
  const auto [low, high] = on_n.fakes_of(rules);
  return fmt::format("[{},{}]", amount_json(low), amount_json(high));
}

std::string rule_json(const Rules& rules, const Dependence& on_n, const RuleRow<Goal>& /*row*/) {
  if (rules.goal == Goal::rank) {
    std::vector<std::string> ranks;
    ranks.reserve(rules.ranks.size());
    for (const Amount rank : rules.ranks) ranks.push_back(to_text(rank));
    return fmt::format(R"("rank:{}")", joined(ranks, ","));
  }
  const GoalRow& goal = row_of(rules.goal);
  const Amount k = on_n.k_of(rules);
  if (!goal.number || (!k.grows() && k.offset == goal.number->by_default))
    return value_json(rules.goal);
  return fmt::format(R"("{}:{}")", goal.name(), to_text(k));
}

std::string rule_json(const Rules& rules, const Dependence& /*on_n*/,
                      const RuleRow<std::vector<Record>>& /*row*/) {
  std::vector<std::string> records;
  records.reserve(rules.after.size());
  for (const Record& record : rules.after) {
    records.push_back(fmt::format(R"({{{},"outcome":{}}})", loading_json(loading_of(record), rules),
                                  label_json(shown_in(record))));
  }
  return fmt::format("[{}]", joined(records, ","));
}

std::string rules_json(const Rules& rules, const Dependence& on_n, bool with_axes) {
  const bool has_fakes = !rules.shuffled && rules.cases.empty();
  std::vector<std::string> members;
  for_each_rule([&](const auto& row) {
    if (!has_fakes && (row.key == "fakes" || row.key == "kind")) return;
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

std::string loading_json(const Loading& loading, const Rules& rules) {
  std::vector<std::string> scales;
  for (const auto& [left, right] : loading) {
    scales.push_back(R"("left":)" + pan_json(left));
    if (has_two_pans(rules.scale)) scales.back() += R"(,"right":)" + pan_json(right);
  }
  return rules.scales == 1 ? scales.at(0)
                           : fmt::format(R"("scales":[{{{}}}])", joined(scales, "},{"));
}

std::string label_json(std::string_view label) {
  std::string text = "\"";
  for (const char c : label) text.append(c == '"' || c == '\\' ? "\\" : "").push_back(c);
  return text + '"';
}

std::string amount_json(Amount amount) {
  return amount.grows() ? '"' + to_text(amount) + '"' : to_text(amount);
}

}  // namespace assay
