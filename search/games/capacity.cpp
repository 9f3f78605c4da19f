#include "search/games/capacity.hpp"

#include <algorithm>

namespace assay::games {

Reach::Reach(const Arena& arena, const Tally& labels)
    : at_a_leaf(arena.has_answers() ? 1 : 0),
      branches(std::max(1U, labels.extremes().branches)),
      exits(labels.extremes().exits),
      set_aside(arena.own_labels() ? labels.total() - labels.extremes().largest : kHuge) {}

Count Reach::capacity(Budget budget) const {
  Count most = at_a_leaf;
  for (; budget > 0 && most < kHuge; --budget) most = one_more(most);
  return most;
}

}  // namespace assay::games
