#pragma once

#include <vector>

#include "engine/model/position.hpp"

namespace assay {

inline constexpr int kCleared = -1;

// A position, and where the groups of coins that it was made from have gone.
struct Branch {
  Position position;
  std::vector<int> class_of;  // for each group: its class in `position`, or kCleared.
                              // Under tags, only an empty group is kCleared.
};

// The same cases in normal form: classes without a fake join the ballast (and lower `wanted`),
// interchangeable classes merge, and classes and patterns are sorted. Equal results are the same
// game. Renumbered copies of one position mostly, but not always, give equal results.
Branch normalise(const Position& raw);

}  // namespace assay
