// To name even one genuine coin among many fakes takes many outcome sequences.
#pragma once

#include "engine/model/position.hpp"

namespace assay {

// So many sequences at least, in a position that is not settled. Each clears some coin of a class.
// Let a pattern have k fakes or more in every class. With only k sequences, one of its cases has a
// fake among the coins of each.
Count leaves_needed(const Position& position);

// Whether that is more than `budget` weighings have.
bool too_few_leaves(const Position& position, Budget budget);

}  // namespace assay
