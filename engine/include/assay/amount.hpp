// Rules that depend on N, the number of suspects.
#pragma once

#include "assay/rules.hpp"

namespace assay {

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
