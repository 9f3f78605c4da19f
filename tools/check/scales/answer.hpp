#pragma once

#include "tools/check/scales/knowledge.hpp"

namespace assay::check::scales {

// That an answer of a result meets the goal in every case that is left. Throws Invalid.
void require_answer(const Rules& rules, const Knowledge& knowledge, const Json& answer);

}  // namespace assay::check::scales
