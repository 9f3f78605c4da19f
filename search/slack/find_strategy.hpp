// The top of the adaptive search: the search with slack and the complete search take turns.
#pragma once

#include <memory>

#include "search/adaptive/solver.hpp"
#include "search/runtime/solution.hpp"
#include "search/slack/guide.hpp"

namespace assay {

// How to win `position` within `budget`; null when it is lost. The guide is empty when the position
// is settled, or the complete search has won it. Throws Stopped.
std::shared_ptr<const Guide> find_strategy(Solver& solver, const Position& position, Budget budget,
                                           const Stop& stop);

// The guide behind a feasible solution, which is found again if the solution has none.
std::shared_ptr<const Guide> guide_behind(Solver& solver, const Position& start,
                                          const Solution& solution, const Stop& stop);

}  // namespace assay
