// Refuting a large position by a small part of it.
#pragma once

#include <optional>
#include <vector>

#include "engine/model/normalise.hpp"

namespace assay {

// A position in which each class keeps only some of its coins, and the others are known to be
// genuine. It has fewer cases and more ballast, so a strategy for the whole would serve it too: if
// it is lost, the whole is.
struct Thinned {
  std::vector<Coins> kept;  // by class of the whole
  Branch branch;
};

// The thinned position for a round of the search, which keeps more coins as the effort grows.
// Nothing where the idea does not apply, or when too little would go.
std::optional<Thinned> thinned(const Position& position, int effort, const Poll& poll);

}  // namespace assay
