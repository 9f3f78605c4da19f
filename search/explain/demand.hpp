#pragma once

#include "engine/model/position.hpp"

namespace assay {

// The numbers behind exceeds_bound(), for a person to repeat.
struct Demand {
  Count cases = 0;
  Count answers = 0;
  Count needed = 0;     // outcome sequences, when each answer takes all that its lies can make
  Count available = 0;  // 3^budget

  // When only the rule on mirror cases exceeds the bound, `needed` counts cases and not answers,
  // and this many sequences may serve two cases each. Otherwise it is 0.
  Count shared = 0;
};

Demand demand_of(const Position& position, Budget budget);

}  // namespace assay
