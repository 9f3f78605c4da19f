#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "engine/model/knowledge.hpp"

namespace assay {

enum class Onward : std::uint8_t { deeper, not_deeper, quit };

using PlanVisitor = std::function<Onward(std::span<const Outcome>, const Knowledge&)>;

// Visits each sequence of outcomes that some case allows, with what is known after it: first the
// empty one, and each before those that extend it. Returns false when the visitor quit. Every
// weighing must be playable.
bool walk_plan(const Plan& plan, const Knowledge& start, const Poll& poll,
               const PlanVisitor& visit);

}  // namespace assay
