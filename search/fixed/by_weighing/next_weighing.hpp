#pragma once

#include <functional>

#include "search/fixed/by_weighing/prefix.hpp"

namespace assay::fixed {

// Offers each legal weighing of at most `most_weighed` coins of the lots after which every branch
// passes the counting bound with `budget` - 1. Of a weighing and its mirror image it offers the
// greater. Stops, and returns true, as soon as `take` does.
bool any_next_weighing(const Prefix& prefix, Budget budget, Coins most_weighed, StepMeter& meter,
                       const std::function<bool(const Placement&)>& take);

}  // namespace assay::fixed
