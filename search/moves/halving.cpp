#include "search/moves/halving.hpp"

#include <set>
#include <utility>

#include "search/moves/branches.hpp"

namespace assay {

std::vector<Placement> halving_weighings(const Position& position, Budget budget,
                                         const Context& context) {
  const std::vector<Coins>& sizes = position.sizes;
  if (sizes.size() > tuning::kMostHalvingClasses) return {};

  std::set<std::pair<std::size_t, Placement>> by_patterns;
  const auto consider = [&](std::size_t left, std::size_t right, Coins coins) {
    Placement placement(sizes.size());
    placement[left].left = coins;
    placement[right].right = coins;
    if (!legal(position, placement)) return;
    std::vector<Position> branches;
    if (open_branches(position, placement, budget, context.settings(), branches).lost()) return;
    std::size_t patterns = 0;
    for (const Position& branch : branches) patterns += branch.patterns.size();
    by_patterns.emplace(patterns, std::move(placement));
  };
  for (std::size_t cls = 0; cls < sizes.size(); ++cls) {
    consider(cls, cls, sizes[cls] / 2);
    consider(cls, cls, 1);
    for (std::size_t other = 0; other < cls; ++other)
      consider(other, cls, std::min(sizes[cls], sizes[other]));
  }

  std::vector<Placement> placements;
  placements.reserve(by_patterns.size());
  for (const auto& [patterns, placement] : by_patterns) placements.push_back(placement);
  return placements;
}

}  // namespace assay
