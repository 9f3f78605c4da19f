#pragma once

#include "engine/strategy/recipe.hpp"

namespace assay::formats {

// The tree that a recipe stands for, in numbered coins, for check_strategy(). Of a large tree it
// has only one of each kind of branch. Throws BadInput when even that is too much.
Draft draft_of(const Recipe& recipe, const Rules& rules);

}  // namespace assay::formats
