#pragma once

#include "tools/check/scales/position.hpp"

namespace assay::check::scales {

// That no plan of so many rounds on scales with one pan gives each case an outcome of its own. The
// coins are one class, and its fakes are alike. Throws Invalid and Refused.
void require_no_words(const Rules& rules, const Classes& classes, const Block& block, int rounds);

}  // namespace assay::check::scales
