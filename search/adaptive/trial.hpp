// Trying weighings in the position of a round, by searching their outcomes.
#pragma once

#include <optional>
#include <span>

#include "search/driver/round.hpp"
#include "search/runtime/result.hpp"

namespace assay {

// Looks only for a win, among weighings that rank from `first_rank` on. Rank 0 gets the whole
// effort, the next three one round less, the next twelve two less. So a round both looks deeper
// below its best guesses and tries more of them.
std::optional<Win> first_win(Round& round, std::span<const Placement> placements,
                             std::size_t first_rank);

// Looks for a win or for a loss, given all the weighings that may win.
Result try_each(Round& round, std::span<const Placement> placements, Finished finished);

}  // namespace assay
