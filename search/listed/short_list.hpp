// Weighings for a position that is too large to list, but for its untouched coins.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/rules/placement.hpp"
#include "search/listed/untouched.hpp"

namespace assay {

// So many of the first untouched coins, to be sorted by themselves once all the others are.
struct LastBlock {
  std::size_t coins = 0;
  Count cases = 1;
  Budget budget = 0;
};

// Those for which counting leaves time, the largest first.
std::vector<LastBlock> last_blocks(const Position& position, Budget budget,
                                   std::span<const UntouchedCoin> untouched);

// A weighing that leaves the block off the pans, and time for it, and draws in few other coins.
// The position is one that Idea::listing supports, and has at most 3^budget cases.
std::optional<Placement> weigh_the_list(const Position& position, Budget budget,
                                        std::span<const UntouchedCoin> untouched,
                                        const LastBlock& block, std::uint64_t seed);

}  // namespace assay
