#include "assay/amount.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/rules/goals.hpp"

namespace assay {

std::string to_text(Amount amount) {
  if (!amount.grows()) return std::to_string(amount.offset);
  if (amount.divisor > 1) return fmt::format("N/{}", amount.divisor);
  return amount.offset == 0 ? "N" : fmt::format("N-{}", -amount.offset);
}

std::string to_text(const std::vector<AmountRange>& list) {
  std::string text;
  for (const auto& [low, high] : list)
    text += (text.empty() ? "" : ",") + to_text(low) + (low == high ? "" : ".." + to_text(high));
  return text;
}

Range AmountRange::at(Coins coins) const {
  return {std::max<Coins>(0, low.at(coins)), high.at(coins)};
}

Amount Dependence::reference_of(const Rules& rules) const {
  return reference.grows() ? reference : Amount{rules.reference};
}

AmountRange Dependence::fakes_of(const Rules& rules) const {
  return fakes.grows() ? fakes : AmountRange::of(rules.fakes);
}

Amount Dependence::k_of(const Rules& rules) const {
  return k.grows() ? k : Amount{row_of(rules.goal).k(rules)};
}

Rules Dependence::applied_to(Rules rules) const {
  const auto at_least = [&](Coins least, Amount amount, std::string_view what) {
    const Coins value = amount.at(rules.coins);
    if (value >= least) return value;
    throw NoCases(fmt::format("with N = {}, {} is {} = {}, but must be at least {}", rules.coins,
                              what, to_text(amount), value, least));
  };
  if (reference.grows()) rules.reference = at_least(0, reference, "the number of reference coins");
  if (fakes.grows()) {
    rules.fakes = fakes.at(rules.coins);
    at_least(rules.fakes.low, fakes.high, "the greatest number of fakes");
  }
  if (const std::optional<GoalNumber>& number = row_of(rules.goal).number; number && k.grows()) {
    rules.*number->field = at_least(number->least, k, number->noun);
  }
  return rules;
}

}  // namespace assay
