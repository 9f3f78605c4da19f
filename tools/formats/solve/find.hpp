#pragma once

#include <functional>

#include "tools/formats/options/arguments.hpp"
#include "tools/formats/solve/report.hpp"

namespace assay::formats {

Option method_option();
Option minimise_option();

struct FindHooks {
  std::function<void(const Solution& so_far)> on_narrowing;  // of the least budget
  std::function<Solution(Budget)> decide{};                  // if any, in place of solve()
};

// Decides the puzzle in the way that the options ask: by the search, by a classic method, or for
// the least average. The report's tree unfolds through `solver`. Throws BadInput.
SolveReport find(const Arguments& arguments, const Rules& rules, Solver& solver,
                 const FindHooks& hooks);

}  // namespace assay::formats
