// The answers of the goals equal and unequal.
#pragma once

#include <optional>

#include "engine/model/position.hpp"
#include "engine/rules/placement.hpp"

namespace assay {

// No limit of time can end the search for piles, so this many steps do, within a second.
inline constexpr Count kMaxPileSteps = Count{1} << 24;

// Two piles of suspects that weigh the same in every case, or in none, as the goal asks. There is a
// cut for each class, and a last one for the suspects that are cleared. Throws PositionTooLarge.
std::optional<Placement> find_piles(const Position& position);

// Whether there are such piles that divide at most one class, and that in two. They are the usual
// ones, and far quicker to look for than to prove that there are no others.
bool has_plain_piles(const Position& position);

}  // namespace assay
