// One row for each rule. The options, the reader and the writer of puzzle files, overriding and
// validation all go by these rows, and by the type of each field. The default of a rule is that of
// its field.
#pragma once

#include <concepts>
#include <string_view>
#include <tuple>

#include "engine/rules/goals.hpp"

namespace assay {

template <typename Value>
struct RuleRow {
  Value Rules::*field;
  std::string_view key;     // in the `puzzle` object
  std::string_view option;  // without dashes
  std::string_view value;   // what the help calls its value; empty for a flag
  std::string_view help;
  std::string_view noun{};      // what a refusal calls the number, or the length of the list
  Range range{};                // of that number
  bool always_written = false;  // else only when it is not the default
  bool axis = false;            // it varies between the cells of a table
};

// Stores hash the text of a puzzle, which has this order: add new rows at the end.
inline constexpr std::tuple kRuleRows{
    RuleRow<Coins>{.field = &Rules::coins,
                   .key = "coins",
                   .option = "coins",
                   .value = "N",
                   .help = "The suspects, numbered from 1.",
                   .noun = "the number of coins",
                   .range = {1, kMaxCoins},
                   .always_written = true,
                   .axis = true},
    RuleRow<Coins>{.field = &Rules::reference,
                   .key = "reference",
                   .option = "reference",
                   .value = "R",
                   .help = "Extra coins known to be genuine, numbered after them (default 0).",
                   .noun = "the number of reference coins",
                   .range = {0, kMaxCoins},
                   .always_written = true,
                   .axis = true},
    RuleRow<Range>{.field = &Rules::fakes,
                   .key = "fakes",
                   .option = "fakes",
                   .value = "K|A..B|LIST",
                   .help = "How many suspects are fake (default 1). Here, in --reference and in a "
                           "goal's K, a number may be N, N-k or N/k.",
                   .noun = "the number of fakes",
                   .range = {0, kMaxCoins},
                   .always_written = true},
    RuleRow<Kind>{
        .field = &Rules::kind,
        .key = "kind",
        .option = "kind",
        .value = "KIND",
        .help = "All fakes are light; all are heavy; they share an unknown direction (default); "
                "each goes its own way; or as many are heavy as light.",
        .always_written = true},
    RuleRow<Goal>{.field = &Rules::goal,
                  .key = "goal",
                  .option = "goal",
                  .value = "GOAL",
                  .help = "What to tell (default full)",
                  .always_written = true},
    RuleRow<bool>{.field = &Rules::fixed,
                  .key = "fixed",
                  .option = "fixed",
                  .value = "",
                  .help = "All weighings are chosen before the first is made."},
    RuleRow<int>{.field = &Rules::lies,
                 .key = "lies",
                 .option = "lies",
                 .value = "L",
                 .help = "Up to L reported outcomes are false (default 0).",
                 .noun = "the number of lies",
                 .range = {0, kMaxLies}},
    RuleRow<std::optional<Coins>>{.field = &Rules::pan_limit,
                                  .key = "pan_limit",
                                  .option = "pan-limit",
                                  .value = "C",
                                  .help = "At most C coins go on a pan.",
                                  .noun = "the pan limit",
                                  .range = {1, kMaxCoins}},
    RuleRow<std::vector<Group>>{
        .field = &Rules::groups,
        .key = "groups",
        .option = "group",
        .value = "SIZE:FAKES:WAY",
        .help = "In place of --coins, repeatable: SIZE coins that hold FAKES fakes (K or A..B), "
                "each light, heavy or either.",
        .noun = "the number of groups",
        .range = {0, kMaxGroups}},
    RuleRow<std::vector<Record>>{.field = &Rules::after,
                                 .key = "after",
                                 .option = "after",
                                 .value = "RECORD",
                                 .help = "Repeatable: a weighing already made, such as \"1 2 < 3 "
                                         "4\" or \"AB < CD\". It is outside the "
                                         "budget, and may be one of the lies.",
                                 .noun = "the number of earlier weighings",
                                 .range = {0, kMaxRecords}},
    RuleRow<std::vector<WeightRun>>{
        .field = &Rules::weights,
        .key = "weights",
        .option = "weights",
        .value = "LIST",
        .help = "What each coin weighs when genuine, suspects first: 1,2,3,5 or 1..9, or metals of "
                "unrelated weights, as in gold,silver:3,bronze:5. It may stand in for --coins.",
        .noun = "the number of runs of equal weights",
        .range = {0, kMaxWeightRuns}},
    RuleRow<Sizes>{.field = &Rules::sizes,
                   .key = "sizes",
                   .option = "sizes",
                   .value = "SIZES",
                   .help = "All fakes are off by one amount (default), or each by its own."},
    RuleRow<std::optional<Coins>>{.field = &Rules::uses,
                                  .key = "uses",
                                  .option = "uses",
                                  .value = "U",
                                  .help = "No coin is on the pans in more than U weighings.",
                                  .noun = "the number of uses",
                                  .range = {1, kMaxBudget}},
    RuleRow<Ties>{.field = &Rules::ties,
                  .key = "ties",
                  .option = "ties",
                  .value = "TIES",
                  .help = "Equal loads balance (default), or tip either way."},
    RuleRow<std::optional<Case>>{
        .field = &Rules::truth,
        .key = "truth",
        .option = "truth",
        .value = "CASE",
        .help = "The weigher knows the case, such as \"1 2 heavy, 5..7 light\" or \"no fake\", and "
                "must convince someone who knows only the rules. Under --shuffled it is \"as "
                "listed\"."},
    RuleRow<Scale>{
        .field = &Rules::scale,
        .key = "scale",
        .option = "scale",
        .value = "SCALE",
        .help =
            "Two pans that show <, = or > (default), or the left load less the right; "
            "or one pan that shows its heavy fakes less its light ones, or whether it has any."},
    RuleRow<int>{.field = &Rules::scales,
                 .key = "scales",
                 .option = "scales",
                 .value = "K",
                 .help = "K scales are used at once, and the budget counts rounds.",
                 .noun = "the number of scales",
                 .range = {1, kMaxScales}},
    RuleRow<Coins>{.field = &Rules::bags,
                   .key = "bags",
                   .option = "bags",
                   .value = "C",
                   .help = "Each suspect and reference is a bag of C coins that are alike.",
                   .noun = "the number of coins in a bag",
                   .range = {1, kMaxBagSize}},
    RuleRow<bool>{
        .field = &Rules::shuffled,
        .key = "shuffled",
        .option = "shuffled",
        .value = "",
        .help =
            "The suspects have the numbers of --weights in an unknown order, and none is fake."},
    RuleRow<std::vector<ListedCase>>{
        .field = &Rules::cases,
        .key = "cases",
        .option = "case",
        .value = "CASE",
        .help =
            "In place of --fakes and --kind, repeatable: a case such as \"1 2 light, 5 heavy\" or "
            "\"no fake\". With labels, as in \"3 light = odd\", the label is what must be told.",
        .noun = "the number of cases",
        .range = {0, kMaxListedCases}},
};

template <typename Visit>
constexpr void for_each_rule(const Visit& visit) {
  std::apply([&](const auto&... rows) { (visit(rows), ...); }, kRuleRows);
}

template <typename Value>
bool has_default(const Rules& rules, const RuleRow<Value>& row) {
  static const Rules defaults;
  return rules.*row.field == defaults.*row.field;
}

// The key of a rule that is stated, other than `known` and the five that are always written. So an
// argument about rules lists those that it knows, and stands aside for a new one.
inline std::optional<std::string_view> rule_beyond(const Rules& rules,
                                                   std::initializer_list<std::string_view> known) {
  std::optional<std::string_view> first;
  for_each_rule([&](const auto& row) {
    if (!first && !row.always_written && !has_default(rules, row) &&
        std::ranges::count(known, row.key) == 0)
      first = row.key;
  });
  return first;
}

// The sorts of field that are read and written alike.
template <typename Value>
concept NumberField = std::same_as<Value, Coins> || std::same_as<Value, int> ||
                      std::same_as<Value, std::optional<Coins>>;
template <typename Value>
concept ListField = std::same_as<Value, std::vector<typename Value::value_type>>;

}  // namespace assay
