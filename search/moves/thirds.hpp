// Refuting a position by one with a third of the coins and a weighing less.
//
// However a class is weighed, a third of it lies on one side: left, right or off. Suppose that on
// each side, so many coins are enough for a lost partial weighing. Then every weighing has a lost
// outcome. Each step triples the coins, so a small refutation gives a bound that grows with them.
#pragma once

#include <optional>
#include <vector>

#include "search/moves/partial_weighings.hpp"

namespace assay {

// A lost partial weighing for each side, of the largest class of suspects.
std::optional<std::vector<Partial>> lost_thirds(const Position& position,
                                                const PartialWeighings::IsLost& is_lost);

}  // namespace assay
