#include "search/moves/simple_weighings.hpp"

#include <algorithm>
#include <set>

#include "engine/model/position.hpp"
#include "engine/model/symmetry.hpp"
#include "search/moves/plain_walk.hpp"

namespace assay {
namespace {

class PileCutter {
 public:
  PileCutter(const Position& position, const std::function<void()>& spend,
             const std::function<bool(const Placement&)>& take)
      : position_(position),
        rule_(position.pans()),
        spend_(spend),
        take_(take),
        placement_(position.sizes.size()) {}

  // `spare` more parts may be made. While `even`, each cut so far is its own mirror image.
  bool cut_from(std::size_t cls, Cut pans, Coins uncut, std::size_t spare, bool even) {
    spend_();
    if (!rule_.may_allow(pans, uncut)) return false;
    if (cls == placement_.size()) return rule_.allows(pans) && take_(placement_);
    const Coins size = position_.sizes[cls];
    const auto go = [&](Coins left, Coins right, std::size_t more_parts) {
      placement_[cls] = {left, right};
      return (!even || left >= right) &&
             cut_from(cls + 1, {pans.left + left, pans.right + right}, uncut - size,
                      spare - more_parts, even && left == right);
    };
    if (go(size, 0, 0) || go(0, size, 0) || go(0, 0, 0)) return true;
    for (Coins some = 1; some < size && spare > 0; ++some) {
      if (go(some, size - some, 1) || go(some, 0, 1) || go(0, some, 1)) return true;
      for (Coins right = 1; some + right < size && spare > 1 && (!even || right <= some); ++right)
        if (go(some, right, 2)) return true;
    }
    return false;
  }

 private:
  const Position& position_;
  PanRule rule_;
  const std::function<void()>& spend_;
  const std::function<bool(const Placement&)>& take_;
  Placement placement_;
};

}  // namespace

std::vector<Placement> simple_weighings(const Position& position, bool fractions) {
  const std::vector<Coins>& sizes = position.sizes;
  const std::vector<std::uint64_t> signatures = coin_signatures(position);
  const auto alike = [&](std::size_t a, std::size_t b) {
    return sizes[a] == sizes[b] && signatures[a] == signatures[b];
  };

  std::set<Placement> found;
  const auto offer = [&](std::size_t a, Coins left, std::size_t b, Coins right) {
    Placement placement(sizes.size());
    placement[a].left = std::min(left, position.instrument.pan_limit);
    placement[b].right = std::min(right, position.instrument.pan_limit);
    if (legal(position, placement)) found.insert(std::move(placement));
  };
  // The normal form puts classes that look alike side by side.
  for (std::size_t a = 0; a < sizes.size(); ++a) {
    if (a > 0 && alike(a, a - 1)) continue;
    offer(a, 1, a, 1);
    for (const Coins coins : {Coins{1}, sizes[a]})
      offer(a, std::min(coins, position.ballast), a, 0);
    if (fractions) {
      for (const Coins coins : {(sizes[a] + 1) / 3, sizes[a] / 2}) offer(a, coins, a, coins);
      offer(a, std::min(sizes[a] / 2, position.ballast), a, 0);
    }
    for (std::size_t b = a + 1; b < sizes.size(); ++b) {
      if (b - 1 != a && alike(b, b - 1)) continue;
      const auto [small, large] = sizes[a] <= sizes[b] ? std::pair(a, b) : std::pair(b, a);
      offer(small, 1, large, 1);
      offer(small, 2, large, 2);
      offer(small, sizes[small], large, sizes[small]);
      // Half a pan of known fakes lets the other pan be lighter as well as heavier.
      offer(small, 1, large, 2);
      offer(large, 1, small, 2);
    }
  }
  return {found.begin(), found.end()};
}

std::vector<Placement> weighings_of_heaps(const Position& position, Coins heap, StepMeter& meter) {
  // The weighings of whole units, from those that `units` finds in each class, with the empty one.
  const auto weighings_of = [&](Coins unit, const auto& units, bool skips_mirrors) {
    Position coarse{position.game(), position.sizes, {}, position.ballast / unit};
    std::ranges::transform(position.sizes, coarse.sizes.begin(), units);
    coarse.instrument.pan_limit /= unit;
    std::vector<Placement> all{Placement(position.sizes.size())};
    const auto keep = [&](Placement placement, std::size_t) {
      meter.spend(10 + placement.size());
      for (Cut& cut : placement) cut = {unit * cut.left, unit * cut.right};
      all.push_back(std::move(placement));
      return true;
    };
    PlainWalk(coarse, keep).run(skips_mirrors);
    return all;
  };
  const auto of_the_rest = weighings_of(
      1, [&](Coins size) { return size % heap; }, false);
  std::vector<Placement> found;
  for (const Placement& whole : weighings_of(
           heap, [&](Coins size) { return size / heap; }, true)) {
    for (Placement placement : of_the_rest) {
      meter.spend(placement.size());
      for (std::size_t cls = 0; cls < placement.size(); ++cls)
        placement[cls] = {placement[cls].left + whole[cls].left,
                          placement[cls].right + whole[cls].right};
      if (legal(position, placement)) found.push_back(std::move(placement));
    }
  }
  std::ranges::stable_sort(found, std::greater{},
                           [](const Placement& one) { return total(one).left; });
  return found;
}

std::vector<Placement> weighings_of_halves(const Position& position) {
  if (position.sizes.empty() || position.sizes.size() > 2) return {};
  Placement placement(position.sizes.size());
  placement.front().left = placement.back().right =
      std::max<Coins>(1, std::ranges::min(position.sizes) / 2);
  if (!legal(position, placement)) return {};
  return {placement};
}

bool any_weighing_of_piles(const Position& position, std::size_t piles,
                           const std::function<void()>& spend,
                           const std::function<bool(const Placement&)>& take) {
  if (position.sizes.size() > piles) return false;
  return PileCutter(position, spend, take)
      .cut_from(0, {}, position.suspects(), piles - position.sizes.size(), true);
}

}  // namespace assay
