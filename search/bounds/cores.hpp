// Refuting a large position by a small part of it.
#pragma once

#include <optional>
#include <vector>

#include "engine/model/normalise.hpp"

namespace assay {

// A position in which each class keeps only some of its coins, and the others are known to be
// genuine. It has fewer cases and more ballast, so a strategy for the whole would serve it too: if
// it is lost, the whole is.
struct Core {
  std::vector<Coins> kept;  // by class of the whole
  Branch branch;
};

// What is left without the class that matters least, unless that is settled. It sheds another when
// it is searched, so the smallest core is the first to be decided. The outcomes of sibling
// weighings mostly share their cores, and the table then refutes them all at once.
std::optional<Core> likely_core(const Position& position);

}  // namespace assay
