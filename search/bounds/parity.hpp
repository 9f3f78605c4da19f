// The parity argument: a puzzle that needs every word puts an odd number of coins on the pans.
#pragma once

#include <cstdint>

#include "engine/model/position.hpp"

namespace assay {

inline constexpr Budget kMaxParityBudget = 39;

// A word has one letter a weighing: left, right or off. Its mirror swaps left and right.
struct ParityRow {
  Budget budget = 0;
  Count words = 0;
  Count mirror_pairs = 0;  // of words that are not all "off"
  Count on_pans = 0;       // in any one weighing, with one coin for each pair
};

// Requires a budget from 1 to kMaxParityBudget.
ParityRow parity_row(Budget budget);

// How a position with one class, at most one fake and no lies uses up the words of a fixed plan.
enum class WordUse : std::uint8_t {
  other,
  every_pair,   // the fake may be heavy or light, and each mirror pair is needed
  all_but_one,  // its direction is known, and just one word that is not all "off" stays unused
};

WordUse word_use(const Position& position, Budget budget);

// Whether that leaves a fixed plan with unequal pans, and no ballast to even them.
bool fails_by_parity(const Position& position, Budget budget);

}  // namespace assay
