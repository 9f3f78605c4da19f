#pragma once

#include "engine/play/strategy.hpp"
#include "search/adaptive/solver.hpp"

namespace assay {

// The solver's strategy for any position that it wins within `budget`. `for_people`, it looks for
// the simplest weighings. It keeps a copy of `stop`; `solver` must outlive it.
StrategyPtr found_strategy(Solver& solver, Budget budget, bool for_people, const Stop& stop);

}  // namespace assay
