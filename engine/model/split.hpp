#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/model/normalise.hpp"
#include "engine/rules/placement.hpp"

namespace assay {

// The position after `outcome` is reported. A case with another true outcome spends a lie, or is
// dropped when it has none. `class_of` is indexed by part(cls, side); an empty part is kCleared.
// The position has no patterns when no case reaches the outcome, or the truth does not.
Branch split(const Position& position, const Placement& placement, Outcome outcome);

// The same from the sizes of the parts. Coins that they leave out are taken to be cleared. Under
// tags, those of each class are a further group, after all the parts.
Branch split_parts(const Position& position, std::vector<Coins> sizes, Outcome outcome);

// The tags of the parts, and of what they leave out if `parts` has those groups too.
std::vector<Tag> tags_of_parts(std::span<const Tag> tags, std::size_t parts);

// Under a truth: its tilt. Nothing if the parts leave one of its fakes out.
std::optional<Coins> true_tilt(const Position& position, std::span<const Coins> parts);

// Whether one outcome may be true in every case, so that the weighing may tell nothing.
bool may_tell_nothing(const Position& position, const Placement& placement);

// Empties the classes of `position` that hold no fake, and counts their suspects as cleared. That
// is all of the normal form that settled() and the bounds need.
void clear_classes_without_fakes(Position& position);

}  // namespace assay
