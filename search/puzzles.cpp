#include "assay/table.hpp"

#include <algorithm>
#include "engine/rules/weights.hpp"

namespace assay {

Rules Puzzles::rules_of(Coins suspects, Coins reference) const {
  Rules own = rules;
  own.coins = suspects;
  own.reference = reference;
  if (suspects != rules.coins || reference != rules.reference)
    own.weights = first_weights(rules, suspects, reference);
  return on_n.applied_to(std::move(own));
}

CoinSet Puzzles::references_of(Coins suspects) const {
  CoinSet all;
  for (const AmountRange& amounts : references) {
    if (const Range range = amounts.at(suspects); range.low <= range.high) all.insert(range);
  }
  return all;
}

CoinSet Puzzles::constant_columns() const {
  CoinSet constants;
  for (const AmountRange& amounts : references) {
    const Range widest{amounts.at(coins.front()).low, amounts.at(coins.back()).high};
    const bool own_column = amounts.grows() && amounts.low == amounts.high;
    if (!own_column && widest.low <= widest.high) constants.insert(widest);
  }
  return constants;
}

std::vector<Amount> Puzzles::growing_columns() const {
  std::vector<Amount> growing;
  for (const auto& [low, high] : references) {
    if (low.grows() && low == high && std::ranges::count(growing, low) == 0) growing.push_back(low);
  }
  return growing;
}

std::vector<Amount> Puzzles::columns() const {
  std::vector<Amount> all;
  for (const Coins reference : constant_columns().list()) all.push_back({reference});
  for (const Amount reference : growing_columns()) all.push_back(reference);
  return all;
}

// Cost depends most on the budget and the coins, so the numbers run along the coins of one column.
void Puzzles::for_each_place(std::size_t each, const Visit& visit) const {
  for (std::size_t row = 0; row < coins.size(); ++row) {
    std::size_t column = 0;
    for (const Coins reference : references_of(coins[row]).list()) {
      for (std::size_t which = 0; which < each; ++which) {
        visit(coins[row], reference, which, column++ * coins.size() + row);
      }
    }
  }
}

bool Puzzles::may_have_cases(Coins suspects, Coins reference) const {
  const Range fakes = on_n.fakes_of(rules).at(suspects);
  return (fakes.low <= suspects || has_scale_rules(rules)) &&
         suspects + reference >= highest_recorded(rules.after);
}

}  // namespace assay
