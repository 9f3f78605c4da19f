#pragma once

#include <functional>

#include "assay/capacity.hpp"

namespace assay {

// Which counts to try.
struct Walk {
  Range counts;
  Coins most_refutations = 0;  // made one by one, before the walk begins to skip
};

// Walks down through the counts to the first feasible one. Feasibility is not monotone, so only an
// unbroken run of refutations lowers `at_most`. Once a count stays unknown, or the walk has grown
// too long, it skips about to raise `found` alone.
void walk_down(Capacity& capacity, Walk walk, const std::function<Verdict(Coins)>& verdict_of);

// For a family in which no count is feasible above one that is not. A count without cases has no
// verdict, and nor has any below it.
void walk_up(Capacity& capacity, Range counts,
             const std::function<std::optional<Verdict>(Coins)>& verdict_of);

}  // namespace assay
