// A plan read coin by coin. A coin's word says where it is in each weighing.
#pragma once

#include <cstddef>
#include <vector>

#include "engine/model/knowledge.hpp"

namespace assay::fixed {

using Word = std::vector<Side>;

// Coins of one class that share a word.
struct WordGroup {
  std::size_t cls = 0;
  Word word;
  Coins count = 1;

  auto operator<=>(const WordGroup&) const = default;
};

// Lots that hold every suspect, with words of one length.
using Code = std::vector<WordGroup>;

// Numbers the coins in the order of their words, evens the pans, and drops empty weighings.
Plan plan_of(const Knowledge& start, Code code);

}  // namespace assay::fixed
