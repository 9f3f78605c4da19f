#pragma once

#include <memory>

#include "assay/solve.hpp"
#include "tools/formats/named/lexicon.hpp"

namespace assay::formats {

// All of these are for rules that has_scale_rules().
Idiom idiom_of(const Rules& rules);

// The root of the strategy of a feasible solution.
PlacePtr place_of(Solver& solver, const Rules& rules, const Solution& solution);

// Throws BadInput.
std::unique_ptr<Lexicon> lexicon_of(const Rules& rules);

}  // namespace assay::formats
