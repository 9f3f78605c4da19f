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
bool walk_plan(const Plan& plan, const Knowledge& start, const PlanVisitor& visit);

// Visits each sequence of outcomes that a valid plan can report, with its answer, until `visit`
// returns false; and returns whether it came to the end. Every weighing of a plan is made, so a
// sequence goes on once the answer is known.
bool decode(const Plan& plan, const Knowledge& start,
            const std::function<bool(std::span<const Outcome>, const Answer&)>& visit);

// How many weighings of `plan` it takes to settle `start` whatever is reported. Nothing when they
// do not settle it, or one is illegal. It uses the engine alone, and nothing of the plan searches.
std::optional<std::size_t> weighings_needed(const Knowledge& start, const Plan& plan);

}  // namespace assay
