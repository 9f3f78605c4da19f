#pragma once

#include <cstdint>
#include <optional>

#include "search/plans/by_word/decoding_table.hpp"

namespace assay::plans {

inline constexpr Coins kMaxOrbitCoins = 4096;

// Draws a relabelling of the weighings, and looks for a plan that it maps to itself, with a word
// for each coin. Words then come in whole orbits, so the search is far smaller, and clashes come in
// orbits too, so tight plans are far less rare. For the goals full and identify; it proves nothing.
std::optional<Plan> symmetric_plan(const Knowledge& start, const PartialPatterns& partials,
                                   Budget length, std::uint64_t seed, StepMeter& meter);

}  // namespace assay::plans
