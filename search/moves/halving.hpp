// Move ordering for the goals that only ask for a label. Sharing the cases evenly is no guide
// there; people win such puzzles by halving and doubling, which keep the position simple.
#pragma once

#include <vector>

#include "engine/rules/placement.hpp"
#include "search/runtime/context.hpp"

namespace assay {

// Legal placements that halve a class, or match one class against another; those that leave the
// fewest patterns come first. None when there are many classes.
std::vector<Placement> halving_weighings(const Position& position, Budget budget,
                                         const Context& context);

}  // namespace assay
