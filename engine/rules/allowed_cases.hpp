// Whether the rules allow one case.
#pragma once

#include "assay/rules.hpp"

namespace assay {

constexpr bool is_of_kind(Kind kind, Coins heavy, Coins light) {
  switch (kind) {
    case Kind::light:
      return heavy == 0;
    case Kind::heavy:
      return light == 0;
    case Kind::unknown:
      return heavy == 0 || light == 0;
    case Kind::opposed:
      return heavy == light;
    case Kind::mixed:
      break;
  }
  return true;
}

// Throws NoCases, naming the rule, unless the truth is a case that the rules allow.
void require_possible_truth(const Rules& rules);

}  // namespace assay
