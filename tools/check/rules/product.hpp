// Groups that no rule ties together. The starting cases are every choice of one case from each
// factor, and are never listed.
#pragma once

#include <vector>

#include "tools/check/game/knowledge.hpp"

namespace assay::check {

// One factor for each group, but a record joins those that it weighs. Throws Invalid unless the
// groups are independent, and leave a case.
std::vector<Knowledge> starting_factors(const Puzzle& puzzle);

// Takes the factors that have a suspect among `coins` out of the list, and returns their product.
Knowledge take_factors(std::vector<Knowledge>& factors, const CoinSet& coins);

// Under a goal that names the fakes, each choice of one answer from each factor is an answer, and
// needs a sequence of outcomes of its own.
void require_too_many_answers(const Puzzle& puzzle, int budget);

}  // namespace assay::check
