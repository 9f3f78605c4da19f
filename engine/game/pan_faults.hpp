// The one test of whether numbered coins may be weighed.
#pragma once

#include <algorithm>

#include "engine/game/weighing.hpp"

namespace assay {

struct PanFaults {
  CoinSet unknown;  // coins that do not exist
  CoinSet on_both;
  bool unequal;
  bool empty;  // both pans are
  bool over_limit;

  // Whether the outcome has a meaning, as it has over the pan limit too.
  bool playable() const { return unknown.empty() && on_both.empty() && !unequal && !empty; }
  bool legal() const { return playable() && !over_limit; }
};

// `all_coins` counts the references too.
inline PanFaults pan_faults(const Weighing& weighing, Coins all_coins, Coins pan_limit) {
  const auto& [left, right] = weighing;
  return {.unknown = (left | right) - CoinSet::run(1, all_coins),
          .on_both = left & right,
          .unequal = left.size() != right.size(),
          .empty = left.empty() && right.empty(),
          .over_limit = std::max(left.size(), right.size()) > pan_limit};
}

}  // namespace assay
