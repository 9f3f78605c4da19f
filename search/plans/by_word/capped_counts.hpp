// The complete search for short plans whose goal does not name the fakes. It takes no longer for a
// thousand coins than for a hundred.
//
// A class that holds at most F fakes gives the same outcomes whether a word has F of its coins or
// more. So whether a plan works depends on its shape: which words have 1, 2, ..., or "F or more"
// coins. The search lists the shapes that work, and asks of each whether the coins can fill it.
#pragma once

#include <optional>

#include "search/plans/by_word/decoding_table.hpp"
#include "search/runtime/result.hpp"

namespace assay::plans {

bool has_few_capped_counts(const Position& position, Budget length);

// Won or lost, for plans of `length` weighings; else it throws CutShort.
Result plan_by_capped_counts(const Knowledge& start, const PartialPatterns& partials, Budget length,
                             StepMeter& meter);

}  // namespace assay::plans
