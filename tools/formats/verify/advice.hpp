// What a pupil can learn from a check, beyond its faults.
#pragma once

#include <string>
#include <vector>

#include "assay/check_strategy.hpp"
#include "tools/formats/verify/completion.hpp"
#include "tools/formats/verify/submission.hpp"

namespace assay::formats {

// The rules, with the draft's weighings on the way of `outcomes` as records. Nothing when they
// would be too many.
std::optional<Rules> rules_after(const Submission& submission, std::span<const Outcome> outcomes);

// The first weighing after which the puzzle cannot be solved within `budget`, and why. Empty when
// no fault comes of such a weighing.
std::string where_it_is_lost(const Submission& submission, const StrategyCheck& check,
                             Budget budget, const Completer& complete);

// Empty unless fewer than `weighings` are found to suffice.
std::string fewer_suffice(const Rules& rules, Budget weighings, const Completer& complete);

}  // namespace assay::formats
