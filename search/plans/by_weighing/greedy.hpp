#pragma once

#include <cstdint>
#include <optional>

#include "engine/model/knowledge.hpp"
#include "search/runtime/step_meter.hpp"

namespace assay::plans {

// Climbs to one good weighing after the other, and never goes back. It finds short plans where the
// budget is generous, under every rule, and proves nothing. No pan has more than `pan` coins.
std::optional<Plan> greedy_plan(const Knowledge& start, Budget budget, Coins pan,
                                std::uint64_t seed, StepMeter& meter);

}  // namespace assay::plans
