// Which coins to sort first, when a position is to be won part by part.
#pragma once

#include <functional>

#include "engine/model/focus.hpp"
#include "search/runtime/step_meter.hpp"

namespace assay {

struct Block {
  Focus focus;
  Position first;                    // of the kept coins
  std::vector<Position> remainders;  // the different ones that are not settled, the largest first
  Budget budget;                     // the most that counting leaves for `first`
};

// Offers blocks that pass the count: whole classes, and more and more coins of the largest class.
// First come those that leave the remainders their share of the slack, the smallest first; then the
// others, the thriftiest first. Returns true as soon as `take` does.
bool any_block(const Position& position, Budget budget, StepMeter& meter,
               const std::function<bool(const Block&)>& take);

}  // namespace assay
