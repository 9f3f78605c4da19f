#pragma once

#include <optional>

#include "engine/play/strategy.hpp"
#include "search/runtime/step_meter.hpp"

namespace assay::fixed {

// The different weighings of a strategy, unless there are more than `budget`. Without lies they are
// a plan, as their outcomes include those of the path that the strategy would take.
std::optional<Plan> weighings_of(const Node& root, Budget budget, StepMeter& meter);

}  // namespace assay::fixed
