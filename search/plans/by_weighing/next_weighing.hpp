#pragma once

#include <functional>

#include "search/plans/by_weighing/prefix.hpp"

namespace assay::plans {

struct PlanReductions {
  bool bounds = true;         // skip the weighings that overfill a branch
  bool skips_mirrors = true;  // of a weighing and its mirror image, offer only the greater
};

// Offers each legal weighing of at most `most_weighed` coins of the lots, with `budget` weighings
// left before it. Stops, and returns true, as soon as `take` does.
bool any_next_weighing(const Prefix& prefix, Budget budget, Coins most_weighed,
                       PlanReductions reductions, StepMeter& meter,
                       const std::function<bool(const Placement&)>& take);

}  // namespace assay::plans
