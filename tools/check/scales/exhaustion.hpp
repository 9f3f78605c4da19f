// That no legal round of a position wins.
#pragma once

#include <functional>
#include <vector>

#include "tools/check/scales/bounds.hpp"

namespace assay::check::scales {

// Calls `refute` with each legal round, up to swapping pans and scales, that contains none of the
// partial rounds in `refuted` and whose branches pass the count. `left` is the budget after it.
void for_each_round_left(const Rules& rules, const Classes& classes,
                         const std::vector<Block>& blocks, const Bounds& bounds, Budget left,
                         const std::vector<Round>& refuted,
                         const std::function<void(const Round&)>& refute);

}  // namespace assay::check::scales
