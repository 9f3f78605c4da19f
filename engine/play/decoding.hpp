#pragma once

#include <functional>
#include <span>

#include "engine/model/knowledge.hpp"

namespace assay {

// Return false to end the walk.
using DecodingVisitor = std::function<bool(std::span<const Outcome>, const Answer&)>;

// Visits each sequence of outcomes that a valid plan can report, with its answer, and returns
// whether it came to the end. Every weighing of a plan is made, so a sequence goes on once the
// answer is known.
bool decode(const Plan& plan, const Knowledge& start, const Poll& poll,
            const DecodingVisitor& visit);

}  // namespace assay
