#pragma once

#include "engine/model/placement.hpp"
#include "search/runtime/random.hpp"

namespace assay {

// A random step for a climb over placements: moves a few coins, or now and then many, between the
// pans and the table, and then others to even the pans. Returns whether the result is legal.
bool move_to_neighbour(const Position& position, Placement& placement, Random& random);

}  // namespace assay
