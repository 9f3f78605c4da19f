// Branch and bound over the weighings of one position.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>

#include "search/moves/box.hpp"
#include "search/runtime/result.hpp"

namespace assay {

// Return false to end the enumeration.
using PlacementVisitor = std::function<bool(const Placement&)>;

inline constexpr std::uint64_t kNoStepLimit = std::numeric_limits<std::uint64_t>::max();

// True when no placement in the box is of interest.
using BoxTest = std::function<bool(const Box&)>;

// Whether enumerate() builds the weighings class by class. It then gains nothing from a smaller
// box.
bool builds_class_by_class(const Position& position, Budget budget, const Settings& settings);

// Visits the legal placements in `box`, in a fixed order. Of a placement and its mirror image it
// visits the one whose first unequal cut has left > right. It skips a placement only when one of
// its outcomes leaves a position that exceeds_bound() with `budget` - 1, it wastes ballast, or
// `skip` says so; it does not skip all of those. Returns nothing unless it came to the end, within
// `steps` boxes and without being told to stop.
std::optional<Finished> enumerate(const Position& position, Budget budget, const Box& box,
                                  const PlacementVisitor& visit, std::uint64_t steps = kNoStepLimit,
                                  const Settings& settings = kDefaultSettings,
                                  const BoxTest& skip = {});

}  // namespace assay
