#pragma once

#include "tools/check/game/position.hpp"

namespace assay::check {

// False only if, however `most` coins are chosen, some case with a fake has none among them.
bool can_hit_every_case(const Position& position, Count most);

}  // namespace assay::check
