#pragma once

#include "assay/solve.hpp"

namespace assay::testing {

// The solution with the least budget, or else the refutation of `most`.
inline Solution least_within(Solver& solver, const Rules& rules, Budget most) {
  Solution solution;
  for (Budget budget = 0; budget <= most && solution.verdict != Verdict::feasible; ++budget)
    solution = solve(solver, rules, budget);
  return solution;
}

}  // namespace assay::testing
