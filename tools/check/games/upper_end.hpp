// Follows every case of a listed game through a strategy or a plan.
#pragma once

#include "tools/check/games/game.hpp"

namespace assay::check::games {

struct Cost {
  Number tests = 0;  // at most
  Number total = 0;  // of all cases together, by their weights
};

// Each throws Invalid unless it settles the game. This reads on from `line` through "strategy" or
// "plan".
Cost cost_in_a_certificate(const Game& game, Json line, Input& input);
Cost cost_in_a_result(const Game& game, const Json& result);

}  // namespace assay::check::games
