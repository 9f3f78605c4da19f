// Between weighings of classes and weighings of numbered coins.
#pragma once

#include <span>
#include <vector>

#include "engine/model/position.hpp"
#include "engine/rules/placement.hpp"

namespace assay {

// The suspects on the pans: the lowest coins of each class go left, and the next right.
Weighing numbered(std::span<const CoinSet> classes, const Placement& placement);

// Adds the least ballast that makes the pans equal, or takes needless ballast off.
Weighing evened(const Weighing& weighing, const CoinSet& ballast);

// The case of `pattern` whose fakes are the lowest coins of their classes, the heavy ones first.
Case first_case(std::span<const CoinSet> classes, const Pattern& pattern);

// Gives the fakes of `one`, which is a case of `pattern`, the amounts that it has for them.
void deal_amounts(Case& one, std::span<const CoinSet> classes, const Pattern& pattern);

// The coins of each part(cls, side).
std::vector<CoinSet> numbered_parts(std::span<const CoinSet> classes, const Weighing& weighing);

}  // namespace assay
