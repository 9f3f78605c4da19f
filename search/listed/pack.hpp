// Gathers the bits of a column that belong to the cases of one outcome.
#pragma once

#include <span>

#include "search/listed/case_matrix.hpp"
#include "search/runtime/cpu_features.hpp"

namespace assay {

// Moves the bits of `source` that `kept` selects next to each other, into `target`, which is zero
// and has two words to spare. Returns whether any of them is set.
bool pack_plain(const Bits* source, std::span<const Bits> kept, Bits* target);
bool pack_wide(const Bits* source, std::span<const Bits> kept, Bits* target);

}  // namespace assay
