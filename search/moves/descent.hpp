// Local search for a weighing under tags or arbitrary ties, where even thirds are not the aim, or
// the pans are not even by their numbers of coins.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/model/position.hpp"
#include "engine/rules/placement.hpp"

namespace assay {

// A legal placement whose fullest outcome is small, if it finds any.
std::optional<Placement> descend(const Position& position, Budget budget, std::uint64_t seed);

}  // namespace assay
