#pragma once

#include <memory>

#include "engine/play/strategy.hpp"
#include "search/adaptive/solver.hpp"
#include "search/slack/guide.hpp"

namespace assay {

// The strategy that follows `guide`, from its start or any position that it has advice on. It keeps
// a copy of `stop`; `solver` must outlive it.
StrategyPtr guided_strategy(Solver& solver, std::shared_ptr<const Guide> guide, const Stop& stop);

}  // namespace assay
