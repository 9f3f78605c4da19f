#include "search/plans/by_weighing/next_weighing.hpp"

#include <algorithm>

#include "engine/model/shares.hpp"
#include "search/plans/by_weighing/branch_loads.hpp"

namespace assay::plans {
namespace {

// Cuts one lot after the other. A pattern is weighed as soon as its last lot is cut, and loads only
// grow, so one overfull branch rules out every way to cut the remaining lots.
class LotCutter {
 public:
  LotCutter(const Prefix& prefix, Budget budget, Coins most_weighed, PlanReductions reductions,
            StepMeter& meter, const std::function<bool(const Placement&)>& take)
      : prefix_(prefix),
        most_weighed_(most_weighed),
        meter_(meter),
        take_(take),
        loads_(prefix, budget - 1, reductions.bounds),
        placement_(prefix.sizes.size()),
        parts_(kSideCount * prefix.sizes.size()),
        complete_(prefix.sizes.size() + 1),
        spread_(parts_, {prefix.game.instrument, AddToLoads{this}}) {
    for (std::size_t branch = 0; branch < prefix.branches.size(); ++branch) {
      meter.spend(2 * prefix.branches[branch].size());
      for (const Pattern pattern : prefix.branches[branch]) {
        const std::size_t lots = pattern.terms.empty() ? 0 : pattern.terms.back().cls + 1;
        complete_[lots].push_back({branch, pattern});
      }
    }
  }

  bool run(bool skips_mirrors) { return weigh(0) && cut(0, {}, prefix_.coins(), skips_mirrors); }

 private:
  struct BranchPattern {
    std::size_t branch;
    Pattern pattern;
  };

  struct AddToLoads {
    LotCutter* cutter;

    bool operator()(Outcome outcome, const Pattern& pattern) const {
      return cutter->loads_.add(cutter->branch_ + index(outcome), pattern, cutter->parts_,
                                cutter->meter_);
    }
  };

  // Adds the patterns that are complete once `lots` lots are cut.
  bool weigh(std::size_t lots) {
    return std::ranges::all_of(complete_[lots], [&](const BranchPattern& entry) {
      branch_ = entry.branch * prefix_.game.instrument.outcomes().size();
      return spread_(entry.pattern);
    });
  }

  // `pans` holds the earlier cuts, which are all their own mirror images if `even`.
  bool cut(std::size_t lot, Cut pans, Coins uncut, bool even) {
    if (lot == placement_.size())
      return prefix_.game.instrument.allows(placement_, prefix_.pans.ballast, prefix_.tags) &&
             take_(placement_);
    const Coins size = prefix_.sizes[lot];
    const bool used_up = !prefix_.tags.empty() && prefix_.tags[lot].uses == 0;
    const Coins allowed = std::min(used_up ? 0 : size, most_weighed_ - pans.left - pans.right);
    const Coins later = uncut - size;  // the coins that can still even the pans
    const std::size_t mark = loads_.mark();
    for (Coins left = std::min(allowed, prefix_.pans.limit - pans.left); left >= 0; --left) {
      meter_.spend();
      const Range facing =
          prefix_.pans.facing({pans.left + left - later, pans.left + left + later});
      const Coins most = std::min({allowed - left, facing.high - pans.right, even ? left : size});
      for (Coins right = most; right >= std::max<Coins>(0, facing.low - pans.right); --right) {
        meter_.spend();
        placement_[lot] = {left, right};
        parts_[part(lot, Side::left)] = left;
        parts_[part(lot, Side::right)] = right;
        parts_[part(lot, Side::off)] = size - left - right;
        const Cut more{pans.left + left, pans.right + right};
        if (weigh(lot + 1) && cut(lot + 1, more, later, even && left == right)) return true;
        loads_.undo(mark);
      }
    }
    return false;
  }

  const Prefix& prefix_;
  Coins most_weighed_;
  StepMeter& meter_;
  const std::function<bool(const Placement&)>& take_;
  BranchLoads loads_;
  Placement placement_;
  std::vector<Coins> parts_;
  std::vector<std::vector<BranchPattern>> complete_;  // by the number of lots that they need cut
  std::size_t branch_ = 0;  // the first of those of the pattern that is being spread
  Spreader<Reporter<AddToLoads>> spread_;
};

}  // namespace

bool any_next_weighing(const Prefix& prefix, Budget budget, Coins most_weighed,
                       PlanReductions reductions, StepMeter& meter,
                       const std::function<bool(const Placement&)>& take) {
  return LotCutter(prefix, budget, most_weighed, reductions, meter, take)
      .run(reductions.skips_mirrors);
}

}  // namespace assay::plans
