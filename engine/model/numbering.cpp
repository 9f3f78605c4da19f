#include "engine/model/numbering.hpp"

#include <cstdlib>
#include <utility>

namespace assay {

Weighing numbered(std::span<const CoinSet> classes, const Placement& placement) {
  Weighing weighing;
  for (std::size_t cls = 0; cls < placement.size(); ++cls) {
    weighing.left |= classes[cls].slice(0, placement[cls].left);
    weighing.right |= classes[cls].slice(placement[cls].left, placement[cls].right);
  }
  return weighing;
}

Weighing evened(const Weighing& weighing, const CoinSet& ballast) {
  Weighing even{weighing.left - ballast, weighing.right - ballast};
  const Coins surplus = even.left.size() - even.right.size();
  (surplus < 0 ? even.left : even.right) |= ballast.slice(0, std::abs(surplus));
  return even;
}

std::vector<CoinSet> numbered_parts(std::span<const CoinSet> classes, const Weighing& weighing) {
  std::vector<CoinSet> parts;
  parts.reserve(kSideCount * classes.size());
  for (const CoinSet& coins : classes) {
    CoinSet left = coins & weighing.left;
    CoinSet right = coins & weighing.right;
    CoinSet off = coins - left - right;
    for (CoinSet* side : {&left, &right, &off}) parts.push_back(std::move(*side));
  }
  return parts;
}

}  // namespace assay
