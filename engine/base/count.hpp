// Arithmetic on counts that cannot overflow.
#pragma once

#include "assay/coins.hpp"

namespace assay {

constexpr Count add(Count a, Count b) { return a + b < kHuge ? a + b : kHuge; }

constexpr Count multiply(Count a, Count b) {
  Count product = 0;
  return __builtin_mul_overflow(a, b, &product) || product > kHuge ? kHuge : product;
}

// The outcome sequences of `budget` weighings: 3^budget, exact through 39.
constexpr Count power_of_three(Budget budget) {
  Count power = 1;
  for (; budget > 0 && power < kHuge; --budget) power = multiply(power, 3);
  return power;
}

// The least budget that has `leaves` outcome sequences.
constexpr Budget budget_for(Count leaves) {
  Budget budget = 0;
  for (Count power = 1; power < leaves; power = multiply(power, 3)) ++budget;
  return budget;
}

// n choose k, and 0 when k > n.
Count binomial(Coins n, int k);

// The ways to make `heavy` of `size` coins heavy and `light` others light.
inline Count arrangements(Coins size, int heavy, int light) {
  if (heavy + light <= 1) return heavy + light == 0 ? 1 : static_cast<Count>(size);
  if (heavy == 0 || light == 0) return binomial(size, heavy + light);
  return multiply(binomial(size, heavy), binomial(size - heavy, light));
}

// The outcome sequences within `lies` changes of a given one; 0 when `lies` is negative.
Count sequences_within(Budget budget, int lies);

}  // namespace assay
