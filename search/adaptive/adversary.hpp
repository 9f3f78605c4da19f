// The side that chooses the outcomes.
#pragma once

#include <optional>

#include <vector>
#include "search/bounds/cores.hpp"
#include "search/moves/branches.hpp"
#include "search/moves/thirds.hpp"
#include "search/runtime/context.hpp"

namespace assay {

// An outcome that is lost, of a weighing in a position that is lost. The outcomes take turns with
// growing effort, so that a hard one never hides an easy one.
Outcome lost_outcome(Search& search, const Branches& branches);

// The core, or the thirds, by which the search refutes a lost position, if that is how it does.
std::optional<Core> lost_core(Search& search, const Position& position, Budget budget);
std::optional<std::vector<Partial>> lost_thirds(Search& search, const Position& position,
                                                Budget budget);

}  // namespace assay
