#pragma once

#include "assay/strategy.hpp"
#include "search/runtime/context.hpp"

namespace assay {

// The search's strategy for any position that it wins within `budget`. `for_people`, it looks for
// the simplest weighings. `search` must outlive it.
StrategyPtr found_strategy(Search& search, Budget budget, bool for_people);

}  // namespace assay
