#pragma once

#include "search/scales/prover.hpp"

namespace assay::scales {

// The complete search of one position. Never null.
LemmaPtr try_every_round(Prover& prover, const Heap& heap, const Position& position, Budget budget);

}  // namespace assay::scales
