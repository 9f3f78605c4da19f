#pragma once

#include <memory>

#include "assay/strategy.hpp"
#include "search/driver/guide.hpp"
#include "search/runtime/context.hpp"

namespace assay {

// The strategy that follows `guide`, from its start or any position that it has advice on.
// `search` must outlive it.
StrategyPtr guided_strategy(Search& search, std::shared_ptr<const Guide> guide);

}  // namespace assay
