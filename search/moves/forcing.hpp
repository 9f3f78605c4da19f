// Under a truth: a weighing whose outcome proves the state of every coin on it.
#pragma once

#include <optional>

#include "engine/model/position.hpp"

namespace assay {

// One pan has m fakes that are still to be proved, and the other has m - 1 that are known. It leads
// by one fake only if all m are fake, and all the others on that other pan are genuine. Known
// genuine coins make room for those. So each such weighing doubles the coins that are known.
std::optional<Placement> forcing_weighing(const Position& position);

}  // namespace assay
