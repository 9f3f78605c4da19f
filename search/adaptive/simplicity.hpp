// Measures of how simple a position is. They only order and prune the search with slack, which
// proves nothing by failing, so none needs to be exact.
#pragma once

#include <string>
#include <vector>

#include "engine/model/position.hpp"
#include "engine/rules/placement.hpp"

namespace assay {

// The cases, far past where a Count saturates.
double rough_cases(const Position& position);

// About how many patterns the outcomes of a weighing have between them.
double rough_refinements(const Position& position, const Placement& placement);

// By class: whether the patterns disagree about its fakes.
std::vector<bool> undecided_classes(const Position& position);

// Positions with one gist are taken to fail together. Where the answer is a label, a class with a
// known number of fakes is only a counterweight, and one is nearly as good as many.
std::string gist_of(const Position& position);

}  // namespace assay
