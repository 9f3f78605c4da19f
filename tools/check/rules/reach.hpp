#pragma once

#include "tools/check/game/position.hpp"

namespace assay::check {

// Whether the pan limit or the uses leave too many coins of some class untold.
bool out_of_reach(const Puzzle& puzzle, const Position& position, int budget);

}  // namespace assay::check
