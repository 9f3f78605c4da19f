// Trisection: weigh a third against a third, and keep the third that the outcome points to.
#pragma once

#include "engine/strategy/construction.hpp"

namespace assay {

// For one fake of known direction among at most 3^budget coins. Throws BadInput on other puzzles.
Construction trisection(const Rules& rules, std::optional<Budget> budget);

// The same from the middle of a game, once one fake is left and its direction is known.
StrategyPtr trisect();

}  // namespace assay
