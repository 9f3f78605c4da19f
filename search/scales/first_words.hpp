// What people do with bags and with poisoned wine: each coin in turn takes the first word that
// keeps all cases so far apart. That gives 0, 1, 2, ... for one fake, and powers of two for any
// number.
#pragma once

#include <optional>
#include <vector>

#include "engine/scales/spread.hpp"
#include "search/runtime/result.hpp"
#include "search/runtime/step_meter.hpp"

namespace assay::scales {

// The rounds of such a plan, with a part for each coin, for a position that has_alike_fakes().
// Nothing if the words run out. Throws CutShort.
std::optional<std::vector<Placement>> first_words(const Setup& setup, const Position& position,
                                                  Budget budget, StepMeter& meter);

}  // namespace assay::scales
