#pragma once

#include "tools/check/game/knowledge.hpp"
#include "tools/check/read/document.hpp"

namespace assay::check {

// Throws Invalid unless `answer` is right in every case of `knowledge`.
void require_answer(const Puzzle& puzzle, const Knowledge& knowledge, const Json& answer);

bool tells_label(const GoalRow& row, const Json& answer, int label);

// Two piles of suspects, of the size that the goal asks for. Throws Invalid.
Weighing piles_in(const Json& answer, const Puzzle& puzzle);

}  // namespace assay::check
