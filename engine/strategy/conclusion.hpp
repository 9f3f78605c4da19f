// What a leaf of someone's strategy says, and the hunt for a case in which it is false.
#pragma once

#include <optional>
#include <vector>

#include "assay/draft.hpp"

namespace assay {

Conclusion conclusion_of(const Answer& answer);

// Whether the conclusion says enough to serve as the answer under `goal`.
bool answers(const Conclusion& conclusion, Goal goal);

// False if it names too many fakes or genuine coins for the rules, a direction that they lack, or
// both a fake and none.
bool could_hold(const Conclusion& conclusion, const Rules& rules);

bool holds(const Conclusion& conclusion, const Case& one, const Rules& rules);

// A case that is still possible, and in which the conclusion is false. It tries a few cases of each
// pattern, so huge classes cost nothing.
std::optional<Case> counterexample(const Conclusion& conclusion, const Knowledge& knowledge,
                                   const Rules& rules);

}  // namespace assay
