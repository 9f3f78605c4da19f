#include "search/games/floors.hpp"

#include <algorithm>
#include <utility>

#include "assay/rules.hpp"

namespace assay::games {

Floors::Floors(const Reach& reach, Count most_labels, bool wanted)
    : reach_(reach), wanted_(wanted), floors_(most_labels + 1) {
  if (reach.at_a_leaf > 0) reach_.branches = std::max<Count>(reach.branches, 2);
  Budget depth = 0;
  Count room = reach.at_a_leaf;  // at that depth
  for (Count labels = 1 + reach.at_a_leaf; wanted && labels <= most_labels; ++labels) {
    if (reach.at_a_leaf == 0) {
      while (room < labels && depth < kMaxBudget) room = reach.one_more(room), ++depth;
      floors_[labels] = floors_[labels - 1] + depth;
    } else {
      // The new leaf is one deeper than a full tree, and now and then it takes an old one down.
      if (labels > room * reach_.branches) room *= reach_.branches, ++depth;
      floors_[labels] =
          floors_[labels - 1] + depth + ((labels - room - 1) % (reach_.branches - 1) == 0 ? 2 : 1);
    }
  }
  const Count even = std::min(most_labels / reach_.branches + 2, most_labels);
  if (even > 0) slope_ = floors_[even] - floors_[even - 1];
  for (Count labels = 1; labels <= most_labels; ++labels)
    offset_ = std::max(offset_ + floors_[labels], slope_ * labels) - floors_[labels];
}

Count Floors::of(const Arena& arena, Block block) const {
  if (arena.own_labels() && arena.equal_weights())
    return arena.weight(block.front()) * std::max<Count>(of(block.size()), block.size());
  static thread_local std::vector<Count> weights;
  weights.clear();
  Count labelled = 0;
  Count others = 0;
  Label last = kNoLabel;
  for (const State state : block) {
    const Label label = arena.label(state);
    (label == kNoLabel ? others : labelled) += arena.weight(state);
    if (label == kNoLabel) continue;
    if (std::exchange(last, label) != label) weights.push_back(0);
    weights.back() += arena.weight(state);
  }
  if (!wanted_ || weights.size() <= 1) return others + labelled;
  std::ranges::sort(weights);
  return others + std::max(labelled, reach_.at_a_leaf > 0 ? huffman(weights) : by_levels(weights));
}

// The sums ascend too, and take the places of the weights that have been used.
Count Floors::huffman(std::vector<Count>& ascending) const {
  const std::size_t size = ascending.size();
  std::size_t next_weight = 0;
  std::size_t next_sum = 0;
  std::size_t sums = 0;
  Count total = 0;
  for (Count parts = (size - 2) % (reach_.branches - 1) + 2;
       next_weight < size || sums - next_sum > 1; parts = reach_.branches) {
    Count sum = 0;
    for (; parts > 0; --parts) {
      const bool a_weight =
          next_sum == sums || (next_weight < size && ascending[next_weight] <= ascending[next_sum]);
      sum += ascending[a_weight ? next_weight++ : next_sum++];
    }
    total += ascending[sums++] = sum;
  }
  return total;
}

Count Floors::by_levels(const std::vector<Count>& ascending) const {
  Count total = 0;
  for (std::size_t rank = 1; rank <= ascending.size(); ++rank)
    total += ascending[ascending.size() - rank] * (of(rank) - of(rank - 1));
  return total;
}

}  // namespace assay::games
