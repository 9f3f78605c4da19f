// A game without a budget: the greedy strategy, or the proof that there is none at all.
#pragma once

#include <memory>
#include <vector>

#include "search/driver/guide.hpp"
#include "search/games/board.hpp"
#include "search/runtime/step_meter.hpp"

namespace assay::games {

// Unsettled positions, in each of which every test may lead to a position that covers one of them.
// The outcomes can keep a player among them for ever. The start covers the first.
using Trap = std::vector<States>;

struct Survey {
  std::shared_ptr<const Guide> strategy{};  // or else
  Trap trap{};
};

// For a start that is not settled. Throws CutShort.
Survey survey(const Board& board, StepMeter& meter);

}  // namespace assay::games
