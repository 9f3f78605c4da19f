#pragma once

#include "engine/model/normalise.hpp"
#include "engine/model/placement.hpp"

namespace assay {

// The position after `outcome` is reported. A case with another true outcome spends a lie, or is
// dropped when it has none. `class_of` is indexed by part(cls, side); an empty part is kCleared.
// The position has no patterns when no case reaches the outcome.
Branch split(const Position& position, const Placement& placement, Outcome outcome,
             const Poll& poll = {});

// The same from the sizes of the parts. Coins that they leave out are taken to be genuine, which
// is not counted towards `wanted`.
Branch split_parts(const Position& position, std::vector<Coins> sizes, Outcome outcome,
                   const Poll& poll = {});

}  // namespace assay
