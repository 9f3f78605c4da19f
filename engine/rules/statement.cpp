#include "engine/rules/statement.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "assay/errors.hpp"
#include "engine/rules/weights.hpp"

namespace assay {

Statement::Statement(const Rules& rules) {
  for_each_rule([&](const auto& row) {
    if (row.key != "coins" || rules.groups.empty()) take(row.field, rules);
  });
}

Statement overridden(const Statement& base, const Statement& changes) {
  const bool new_suspects = changes.states(&Rules::coins) || changes.states(&Rules::groups);
  Statement both;
  for_each_rule([&](const auto& row) {
    const bool replaced =
        (new_suspects && (row.key == "coins" || row.key == "groups")) ||
        (changes.states(&Rules::weights) && row.key == "coins" && base.states(&Rules::weights));
    const Statement& source = replaced || changes.states(row.field) ? changes : base;
    if (source.states(row.field)) both.take(row.field, source.values(), source.dependence());
  });
  return both;
}

Rules completed(const Statement& statement) {
  Rules rules = statement.values();
  if (!rules.weights.empty() && !statement.states(&Rules::coins)) {
    const Coins listed = coins_listed(rules.weights);
    if (statement.dependence().reference.grows())
      throw BadInput("with weights and a number of references that depends on N, give --coins");
    if (listed <= rules.reference)
      throw BadInput(fmt::format("the list of weights leaves no suspect beside {} references",
                                 rules.reference));
    rules.coins = listed - rules.reference;
  }
  if (rules.coins == 0) {
    for (const ListedCase& one : rules.cases)
      if (const CoinSet named = one.fakes.heavy | one.fakes.light; !named.empty())
        rules.coins = std::max(rules.coins, named.runs().back().high);
  }
  if (rules.groups.empty()) return rules;
  if (rules.groups.size() > kMaxGroups) {
    throw BadInput(
        fmt::format("{} groups are past the limit of {}", rules.groups.size(), kMaxGroups));
  }
  Coins coins = 0;
  Coins most_fakes = 0;
  for (const Group& group : rules.groups) {
    coins += group.size;
    most_fakes += std::min(group.size, group.fakes.high);
  }
  if (statement.states(&Rules::coins) && rules.coins != coins) {
    throw BadInput(fmt::format("the groups hold {} coins, not {}: they replace the number of coins",
                               coins, rules.coins));
  }
  rules.coins = coins;
  if (!statement.states(&Rules::fakes)) rules.fakes = {0, most_fakes};
  if (!statement.states(&Rules::kind)) rules.kind = Kind::mixed;
  return rules;
}

}  // namespace assay
