#pragma once

#include <cstddef>

#include "search/proof/sink.hpp"
#include "search/runtime/context.hpp"

namespace assay {

// Claims and proves that the least total of `start` within `budget` is also the least within
// `least_within`. It must be so.
void prove_average(ProofSink& sink, const Knowledge& start, Budget budget, Budget least_within,
                   const Context& context);

}  // namespace assay
