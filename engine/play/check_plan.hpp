#pragma once

#include <cstddef>
#include <optional>

#include "engine/model/knowledge.hpp"

namespace assay {

// How many weighings of `plan` it takes to settle `start` whatever is reported. Nothing when they
// do not settle it, or one is illegal. It uses the engine alone, and nothing of the plan searches.
std::optional<std::size_t> weighings_needed(const Knowledge& start, const Plan& plan,
                                            const Poll& poll = {});

}  // namespace assay
