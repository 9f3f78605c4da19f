// A plan read coin by coin. A coin's word says where it is in each weighing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/model/knowledge.hpp"
#include "search/runtime/step_meter.hpp"

namespace assay::plans {

struct Letter {
  std::uint8_t weighing = 0;
  bool left = true;

  bool operator==(const Letter&) const = default;
};

// The weighings in which a coin is on a pan, ascending.
using Word = std::vector<Letter>;

inline constexpr std::size_t kWorkOfAWord = 64;  // for the Watch

// Coins of one class that share a word.
struct Lot {
  std::size_t cls = 0;
  Word word;
  Coins count = 1;
};

// Lots that hold every suspect.
using Code = std::vector<Lot>;

// Numbers the coins in the order of their words, evens the pans, and drops empty weighings.
Plan plan_of(const Knowledge& start, Code code);

}  // namespace assay::plans
