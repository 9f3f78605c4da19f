#pragma once

#include "engine/play/strategy.hpp"
#include "search/adaptive/solver.hpp"

namespace assay {

// The solver's strategy for a position that it has won. It keeps a copy of `stop`; `solver` must
// outlive it.
StrategyPtr found_strategy(Solver& solver, const Position& position, Budget budget,
                           const Stop& stop);

}  // namespace assay
