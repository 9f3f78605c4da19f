// Going through the weighings one by one. Where they are few, that is quicker than to divide boxes.
#pragma once

#include <utility>
#include <vector>

#include "engine/model/position.hpp"

namespace assay {

// Calls visit(placement, from) for each legal placement; with `skips_mirrors`, only for those whose
// first unequal cut has left > right. The cuts before class `from` are those of the call before.
template <class Visit>
class PlainWalk {
 public:
  PlainWalk(const Position& position, const Visit& visit)
      : position_(position),
        rule_(position.pans()),
        visit_(visit),
        placement_(position.sizes.size()) {}

  // Returns false as soon as `visit` does.
  bool run(bool skips_mirrors) { return cut_from(0, {}, position_.suspects(), skips_mirrors); }

 private:
  // The classes from `cls` on are off the pans, before and after.
  bool cut_from(std::size_t cls, Cut pans, Coins uncut, bool even) {
    if (cls == placement_.size() || std::min(pans.left, pans.right) == rule_.limit)
      return !rule_.allows(pans) || visit_(placement_, std::exchange(changed_, cls));
    const Coins size = position_.sizes[cls];
    uncut -= size;
    for (Coins left = 0; left <= std::min(size, rule_.limit - pans.left); ++left) {
      const Range facing = rule_.facing({pans.left + left - uncut, pans.left + left + uncut});
      const Coins most = std::min({size - left, facing.high - pans.right, even ? left : size});
      for (Coins right = std::max<Coins>(0, facing.low - pans.right); right <= most; ++right) {
        placement_[cls] = {left, right};
        changed_ = std::min(changed_, cls);
        if (!cut_from(cls + 1, {pans.left + left, pans.right + right}, uncut,
                      even && left == right))
          return false;
      }
    }
    placement_[cls] = {};
    return true;
  }

  const Position& position_;
  PanRule rule_;
  const Visit& visit_;
  Placement placement_;
  std::size_t changed_ = 0;
};

}  // namespace assay
