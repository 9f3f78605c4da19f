#pragma once

#include "tools/check/game/position.hpp"

namespace assay::check {

// Whether a position that is not settled needs more sequences than the budget has, although its
// answers are few.
bool needs_more_leaves(const Puzzle& puzzle, const Position& position, int budget);

}  // namespace assay::check
