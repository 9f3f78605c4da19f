// The weighings that people make. They cut few classes, so positions stay small and recur.
#pragma once

#include <functional>
#include <vector>

#include "engine/model/position.hpp"
#include "engine/rules/placement.hpp"
#include "search/runtime/step_meter.hpp"

namespace assay {

// Legal placements that weigh coins of one class against as many of the same class, of another, or
// of the ballast: one coin, two or all, and with `fractions` a third or a half. Of classes that
// look alike, only two take part.
std::vector<Placement> simple_weighings(const Position& position, bool fractions);

// Visits the legal placements that leave the suspects in at most `piles` parts, but for mirror
// images. `spend` is told of each step. Returns true as soon as `take` does.
bool any_weighing_of_piles(const Position& position, std::size_t piles,
                           const std::function<void()>& spend,
                           const std::function<bool(const Placement&)>& take);

// The legal placements that take whole heaps of `heap` coins from each class, the largest first.
std::vector<Placement> weighings_of_heaps(const Position& position, Coins heap, StepMeter& meter);

// Half of the only class against its other half, or half of one class against half of the other.
std::vector<Placement> weighings_of_halves(const Position& position);

}  // namespace assay
