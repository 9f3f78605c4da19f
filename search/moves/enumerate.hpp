// Branch and bound over the weighings of one position.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <vector>

#include "engine/model/placement.hpp"

namespace assay {

// The placements whose parts have sizes in given ranges, indexed by part(cls, side).
using Box = std::vector<Range>;

Box whole_box(const Position& position);

// Disjoint boxes, at most `most`, that hold every placement of the whole box that is legal.
std::vector<Box> divide_box(const Position& position, std::size_t most);

// Return false to end the enumeration.
using PlacementVisitor = std::function<bool(const Placement&)>;

inline constexpr std::uint64_t kNoStepLimit = std::numeric_limits<std::uint64_t>::max();

// Visits the legal placements in `box`, in a fixed order. Of a placement and its mirror image it
// visits the one whose first unequal cut has left > right. It skips a placement only when one of
// its outcomes leaves a position that exceeds_bound() with `budget` - 1; it does not skip all of
// those. Returns whether it came to the end, within `steps` boxes and without being told to stop.
bool enumerate(const Position& position, Budget budget, const Box& box, const Poll& poll,
               const PlacementVisitor& visit, std::uint64_t steps = kNoStepLimit);

}  // namespace assay
