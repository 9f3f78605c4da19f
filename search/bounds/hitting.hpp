// Counting where a case has many right answers, as any of its fakes will do.
#pragma once

#include "engine/model/position.hpp"

namespace assay {

// Each outcome sequence ends in a coin that is fake in all its cases, so the coins that a strategy
// names hit every case. This is the fewest that do, or less when that takes too long to tell.
Count coins_to_hit_every_case(const Position& position);

}  // namespace assay
