// The weighings of any position that counting leaves standing.
#pragma once

#include <optional>
#include <vector>

#include "assay/stop.hpp"
#include "search/moves/enumerate.hpp"

namespace assay {

struct Contenders {
  std::vector<Placement> placements;  // the most even first
  bool complete = true;               // or else there may be more
};

// Up to renumbering the coins and swapping the pans, and without weighings that tell nothing.
Contenders contenders_of(const Position& position, Budget budget,
                         std::uint64_t steps = kNoStepLimit);

// Of all legal weighings, whether they pass the count or not; nothing when they are too many.
std::optional<Placement> most_even_weighing(const Position& position);

}  // namespace assay
