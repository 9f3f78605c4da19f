#include "tools/check/game/balance.hpp"

#include "tools/check/base/errors.hpp"

namespace assay::check {

bool legal(const Puzzle& puzzle, const Position& position, const Placement& placement) {
  Coins left = 0;
  Coins right = 0;
  for (std::size_t cls = 0; cls < position.sizes.size(); ++cls) {
    if (placement[2 * cls] + placement[2 * cls + 1] > position.sizes[cls]) return false;
    left += placement[2 * cls];
    right += placement[2 * cls + 1];
  }
  const Coins pan = std::max(left, right);
  const Coins ballast = puzzle.all_coins() - position.suspects();
  return 0 < pan && pan <= puzzle.pan_limit && pan - std::min(left, right) <= ballast;
}

std::vector<Coins> part_sizes(const Position& position, const Placement& placement) {
  std::vector<Coins> sizes;
  for (std::size_t cls = 0; cls < position.sizes.size(); ++cls) {
    const Coins left = placement[2 * cls];
    const Coins right = placement[2 * cls + 1];
    sizes.insert(sizes.end(), {left, right, position.sizes[cls] - left - right});
  }
  return sizes;
}

Balance::Balance(const Position& position) : position_(position) {
  require<Refused>(position.sizes.size() <= kMaxClasses,
                   "a position is past the limit of {} classes", kMaxClasses);
  for (std::size_t cls = 0; cls < position.sizes.size(); ++cls) {
    division_.parts.push_back({3 * cls, 3 * cls + 1, 3 * cls + 2});
  }
}

void Balance::weigh(const std::vector<Coins>& part_sizes) {
  constexpr std::array kLeverage{1, -1, 0};
  division_.sizes = part_sizes;
  truly_occurs_ = {};
  for (Position& branch : branches_) {
    branch.sizes = part_sizes;
    branch.patterns.clear();
  }
  for (const Pattern& pattern : position_.patterns) {
    division_.spread(pattern.terms, [&](const Terms& terms) {
      int tilt = 0;
      for (const Term& term : terms) tilt += kLeverage[term.cls % 3] * (term.heavy - term.light);
      const int truth = outcome_of(tilt);
      truly_occurs_[truth] = true;
      branches_[truth].add(terms, pattern.lies);
      if (pattern.lies == 0) return;
      for (const int shift : {1, 2}) branches_[(truth + shift) % 3].add(terms, pattern.lies - 1);
    });
  }
}

}  // namespace assay::check
