#pragma once

#include <vector>

#include "engine/scales/position.hpp"

namespace assay::scales {

// Under a truth, the cases that are most like it are the hardest to rule out. These are ever more
// of them, but far from all. Each has the truth.
std::vector<Position> nearest_to_the_truth(const Setup& setup, const Position& position);

}  // namespace assay::scales
