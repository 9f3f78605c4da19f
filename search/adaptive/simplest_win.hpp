#pragma once

#include <optional>

#include "engine/model/knowledge.hpp"
#include "search/runtime/context.hpp"

namespace assay {

// The winning weighing that is easiest on a person: the fewest coins on the pans, then the least
// ballast, then the fewest runs of numbers, then the lowest numbers. The effort is bounded, so it
// may be the best of only some, or nothing.
std::optional<Placement> simplest_win(Search& search, const Knowledge& knowledge, Budget budget);

}  // namespace assay
