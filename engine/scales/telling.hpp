// Answers in numbered coins.
#pragma once

#include <optional>
#include <string>

#include "engine/scales/known.hpp"

namespace assay::scales {

// Requires a settled position.
Answer answer_of(const Known& known);

// Why an answer will not do, if it is false in some case or does not meet the goal.
std::optional<std::string> objection_to(const Answer& answer, const Known& known);

// The coins that are heavy in some case, and those that are light.
Case suspicions_of(const Known& known);

}  // namespace assay::scales
