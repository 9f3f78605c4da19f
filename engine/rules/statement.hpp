#pragma once

#include <bitset>
#include <cassert>
#include <cstddef>
#include <type_traits>

#include "assay/amount.hpp"
#include "engine/rules/rule_rows.hpp"

namespace assay {

// The rules that someone has stated, in a file or as options, before defaults fill in the rest.
class Statement {
 public:
  Statement() = default;
  explicit Statement(const Rules& rules);  // states them all, but leaves `coins` to any groups

  // What is not stated has the default of Rules.
  const Rules& values() const { return values_; }
  const Dependence& dependence() const { return dependence_; }

  template <typename Value>
  bool states(Value Rules::*field) const {
    return stated_[row_index(field)];
  }

  template <typename Value>
  void state(Value Rules::*field, const std::type_identity_t<Value>& value,
             const Dependence& on_n = {}) {
    values_.*field = value;
    stated_.set(row_index(field));
    if (row_index(field) == row_index(&Rules::reference)) dependence_.reference = on_n.reference;
    if (row_index(field) == row_index(&Rules::fakes)) dependence_.fakes = on_n.fakes;
    if (row_index(field) == row_index(&Rules::goal)) dependence_.k = on_n.k;
  }

  // States one rule as `rules` has it. A goal brings its K, the fakes their list, and an empty list
  // states nothing.
  template <typename Value>
  void take(Value Rules::*field, const Rules& rules, const Dependence& on_n = {}) {
    if constexpr (ListField<Value>) {
      if ((rules.*field).empty()) return;
    }
    state(field, rules.*field, on_n);
    if constexpr (std::same_as<Value, Goal>) {
      for (const GoalRow& row : kGoals) {
        if (row.number) values_.*row.number->field = rules.*row.number->field;
      }
      values_.ranks = rules.ranks;
    }
    if constexpr (std::same_as<Value, Range>) values_.fake_counts = rules.fake_counts;
  }

 private:
  static constexpr std::size_t kRuleCount = std::tuple_size_v<decltype(kRuleRows)>;

  template <typename Value>
  static std::size_t row_index(Value Rules::*field) {
    std::size_t found = kRuleCount;
    std::size_t at = 0;
    for_each_rule([&]<typename Other>(const RuleRow<Other>& row) {
      if constexpr (std::same_as<Other, Value>) found = row.field == field ? at : found;
      ++at;
    });
    assert(found < kRuleCount);
    return found;
  }

  Rules values_;
  Dependence dependence_;
  std::bitset<kRuleCount> stated_;
};

// `base`, but with everything that `changes` states. Coins and groups replace each other, and
// new weights replace the number of coins that went with the old ones.
Statement overridden(const Statement& base, const Statement& changes);

// Fills in the defaults, which groups change: they hold any total of fakes, of either direction.
// Weights give the number of coins, or else listed cases do. Throws BadInput when the groups are
// too many, or do not hold the coins that are stated. What depends on N is left to
// Dependence::applied_to().
Rules completed(const Statement& statement);

}  // namespace assay
