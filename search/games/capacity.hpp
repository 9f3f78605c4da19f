// The counting bound: states with different labels end at different leaves.
#pragma once

#include "engine/base/count.hpp"
#include "search/games/tally.hpp"

namespace assay::games {

// The most that any test does to the labels of a set of states that no move leaves. No test does
// more to a part of that set.
struct Reach {
  Count at_a_leaf = 1;  // 0 where only an outcome wins
  Count branches = 1;
  Count exits = 0;
  Count set_aside = kHuge;  // outside the largest branch

  Reach(const Arena& arena, const Tally& labels);

  // The most labels that `budget` tests can settle. Each label goes on in some branch or exits, and
  // all but `set_aside` go on in one branch.
  Count capacity(Budget budget) const;
  Count one_more(Count capacity) const {
    return std::min(add(multiply(branches, capacity), exits), add(capacity, set_aside));
  }
};

}  // namespace assay::games
