// Every legal round that counting leaves standing, mirror images and needless ballast included.
#pragma once

#include <functional>

#include "engine/scales/slots.hpp"

namespace assay::solutions {

// `setup` keeps the ballast in classes. No scale of a round has just one empty pan, and not all are
// empty. `budget` is what is left after the round.
void for_every_round(const scales::Setup& setup, const scales::Slots& slots,
                     const scales::Position& position, Budget budget,
                     const std::function<void(const scales::Placement&)>& visit);

}  // namespace assay::solutions
