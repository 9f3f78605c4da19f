// Jack Wert's rotation, for one fake of unknown direction among (3^w - 3)/2 coins.
//
// Three equal rows are each cut into blocks of 3^(w-2), ..., 3, 1 coins. For twelve coins:
//
//                 left pan     right pan    table
//   weighing 1    1 2 3 | 4    5 6 7 | 8    9 10 11 | 12
//   weighing 2    5 6 7 | 4    9 10 11 | 8  1 2 3 | 12       the blocks of three have moved on
//   weighing 3    5 6 7 | 8    9 10 11 | 12 1 2 3 | 4        and then the blocks of one
//
// The outcome changes just when the fake moves. The outcomes before and after then tell its block
// and its direction, and trisection finishes.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "engine/strategy/construction.hpp"

namespace assay {

// The three blocks of one size: those that start on the left pan, the right pan and the table.
using Blocks = std::array<Range, 3>;

// The blocks of a puzzle that rotation takes, largest first.
std::vector<Blocks> rotation_blocks(Coins coins);

// The weighing once the blocks of the `moves` largest sizes have moved on.
Weighing rotated(const std::vector<Blocks>& blocks, std::size_t moves);

// Takes (3^w - 3)/2 coins, or one more under Goal::identify. Throws BadInput on other puzzles.
Construction rotation(const Rules& rules, std::optional<Budget> budget);

}  // namespace assay
