// Simulated annealing on the words of the coins.
#pragma once

#include <cstdint>

#include "engine/model/knowledge.hpp"
#include "search/plans/by_word/listed_decoding.hpp"

namespace assay::plans {

// A plan of at most `length` weighings. It cools as the steps of `meter` run out, and fails only by
// CutShort.
Plan annealed_plan(const Knowledge& start, const ListedCases& listed, Budget length,
                   std::uint64_t seed, StepMeter& meter);

}  // namespace assay::plans
