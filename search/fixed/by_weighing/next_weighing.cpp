#include "search/fixed/by_weighing/next_weighing.hpp"

#include <algorithm>
#include <numeric>

#include "search/fixed/by_weighing/branch_loads.hpp"
#include "search/fixed/by_weighing/spread.hpp"

namespace assay::fixed {
namespace {

// Cuts one lot after the other. A pattern is weighed as soon as its last lot is cut, and loads only
// grow, so one overfull branch rules out every way to cut the remaining lots.
class LotCutter {
 public:
  LotCutter(const Prefix& prefix, Budget budget, Coins most_weighed, StepMeter& meter,
            const std::function<bool(const Placement&)>& take)
      : prefix_(prefix),
        most_weighed_(most_weighed),
        meter_(meter),
        take_(take),
        loads_(prefix, budget - 1),
        placement_(prefix.sizes.size()),
        parts_(3 * prefix.sizes.size()),
        complete_(prefix.sizes.size() + 1),
        spread_(parts_, AddToLoads{this}) {
    for (std::size_t branch = 0; branch < prefix.branches.size(); ++branch) {
      meter.spend(2 * prefix.branches[branch].size());
      for (const Pattern pattern : prefix.branches[branch]) {
        const std::size_t lots = pattern.terms.empty() ? 0 : pattern.terms.back().cls + 1;
        complete_[lots].push_back({branch, pattern});
      }
    }
  }

  bool run() {
    return weigh(0) && cut(0, {}, std::reduce(prefix_.sizes.begin(), prefix_.sizes.end()), true);
  }

 private:
  struct BranchPattern {
    std::size_t branch;
    Pattern pattern;
  };

  struct AddToLoads {
    LotCutter* cutter;

    bool operator()(Outcome outcome, const Pattern& pattern, Count cases) const {
      return cutter->loads_.add(3 * cutter->branch_ + index(outcome), pattern, cases,
                                cutter->parts_, cutter->meter_);
    }
  };

  // Adds the patterns that are complete once `lots` lots are cut.
  bool weigh(std::size_t lots) {
    return std::ranges::all_of(complete_[lots], [&](const BranchPattern& entry) {
      branch_ = entry.branch;
      return spread_(entry.pattern);
    });
  }

  // `pans` holds the earlier cuts, which are all their own mirror images if `even`.
  bool cut(std::size_t lot, Cut pans, Coins uncut, bool even) {
    if (lot == placement_.size()) return pans != Cut{} && take_(placement_);
    const Coins size = prefix_.sizes[lot];
    const Coins allowed = std::min(size, most_weighed_ - pans.left - pans.right);
    const Coins slack = uncut - size + prefix_.ballast;  // what can still even the pans
    const std::size_t mark = loads_.mark();
    for (Coins left = std::min(allowed, prefix_.pan_limit - pans.left); left >= 0; --left) {
      meter_.spend();
      const Coins level = pans.left + left - pans.right;
      const Coins most = std::min(
          {allowed - left, prefix_.pan_limit - pans.right, level + slack, even ? left : size});
      for (Coins right = most; right >= std::max<Coins>(0, level - slack); --right) {
        meter_.spend();
        placement_[lot] = {left, right};
        parts_[part(lot, Side::left)] = left;
        parts_[part(lot, Side::right)] = right;
        parts_[part(lot, Side::off)] = size - left - right;
        const Cut more{pans.left + left, pans.right + right};
        if (weigh(lot + 1) && cut(lot + 1, more, uncut - size, even && left == right)) return true;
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
  std::size_t branch_ = 0;                            // of the pattern that is being spread
  Spread<AddToLoads> spread_;
};

}  // namespace

bool any_next_weighing(const Prefix& prefix, Budget budget, Coins most_weighed, StepMeter& meter,
                       const std::function<bool(const Placement&)>& take) {
  return LotCutter(prefix, budget, most_weighed, meter, take).run();
}

}  // namespace assay::fixed
