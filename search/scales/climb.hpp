// A round whose outcomes divide the cases evenly, by local search.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/scales/slots.hpp"
#include "search/runtime/step_meter.hpp"

namespace assay::scales {

// The fewer coins the rounds of a strategy mix, the fewer different positions it meets.
enum class Breadth : std::uint8_t { all_classes, few_classes, single_coins };

// Nothing if it finds no legal round that tells anything.
std::optional<Placement> climb(const Setup& setup, const Slots& slots, const Position& position,
                               Breadth breadth, std::uint64_t seed, StepMeter& meter);

}  // namespace assay::scales
