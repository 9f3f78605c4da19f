// What tags take from a box of placements. Each function narrows the ranges, and returns false when
// it finds that no placement is left.
#pragma once

#include "search/moves/box.hpp"

namespace assay {

// Coins without a use left stay off, and each metal must load the pans equally.
bool keep_to_tags(const Position& position, Box& box);

// Leaves out placements that waste ballast, as another has the same outcomes and leaves as much:
//   - One without a suspect tells nothing.
//   - Ballast of one weight on both pans can come off in pairs.
//   - Of two coins of ballast of one weight, the one with more uses left can be weighed in place of
//     the other. Their uses are then more even, with the same sum, so the pair can still serve
//     every later weighing that it could have served.
bool spare_ballast(const Position& position, Box& box);

// Whether, of the placements that cut the suspects alike, any one stands for all.
inline bool ballast_is_free(const Position& position) {
  return position.instrument.weights && !position.instrument.uses;
}

}  // namespace assay
