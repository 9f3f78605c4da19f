#pragma once

#include "tools/check/game/position.hpp"

namespace assay::check {

// The sequences that one case can produce: which reports are false, and each in which way.
Count sequences_of_a_case(int budget, int lies);

// Under a goal with one answer for each case: the sequences of reports that its answers take up.
Count sequences_of_all_answers(const Puzzle& puzzle, const Position& position, int budget);

// The same in floating point, which does not saturate; and whether so many cannot fit the budget.
double rough_sequences(const Puzzle& puzzle, const Position& position, int budget);
bool surely_too_many(const Puzzle& puzzle, double rough, int budget);

// Whether counting shows that `budget` weighings cannot settle the position.
bool lost_by_counting(const Puzzle& puzzle, const Position& position, int budget);

}  // namespace assay::check
