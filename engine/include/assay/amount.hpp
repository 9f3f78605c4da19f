// Rules that depend on N, the number of suspects.
#pragma once

#include <string>

#include "assay/rules.hpp"

namespace assay {

// A number in a rule: a constant, or N, N-k or N/k.
struct Amount {
  Coins offset = 0;
  Coins divisor = 0;  // of N; 0 in a constant

  bool grows() const { return divisor != 0; }
  Coins at(Coins coins) const { return (grows() ? coins / divisor : 0) + offset; }

  bool operator==(const Amount&) const = default;
};

std::string to_text(Amount amount);

struct AmountRange {
  Amount low{};
  Amount high{};

  static AmountRange of(Range range) { return {{range.low}, {range.high}}; }

  bool grows() const { return low.grows() || high.grows(); }

  // Without its negative numbers. It runs backwards when none is left.
  Range at(Coins coins) const;

  bool operator==(const AmountRange&) const = default;
};

// Each member that grows takes the place of that rule. The others mean nothing.
struct Dependence {
  Amount reference{};
  AmountRange fakes{};
  Amount k{};  // of the goal

  // These rules as they were stated.
  Amount reference_of(const Rules& rules) const;
  AmountRange fakes_of(const Rules& rules) const;
  Amount k_of(const Rules& rules) const;

  // Gives each rule its value for `rules.coins`. Throws NoCases when one has none.
  Rules applied_to(Rules rules) const;
};

}  // namespace assay
