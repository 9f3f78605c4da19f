#pragma once

#include <utility>
#include <vector>

#include "engine/scales/position.hpp"

namespace assay::scales {

// The cases that the rules allow before any record, and the coins of each class. It is not in
// normal form, and its tags have no uses yet. Throws NoCases, BadInput and PositionTooLarge.
std::pair<Position, std::vector<CoinSet>> start_of(const Setup& setup);

}  // namespace assay::scales
