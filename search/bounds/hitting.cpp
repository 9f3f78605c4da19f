// A term's fakes can avoid the named coins of their class unless fewer than they are left. So a
// pattern is hit in all its cases just when, for one of its terms, all but fakes - 1 are named.
#include "search/bounds/hitting.hpp"

#include <algorithm>
#include <utility>

#include "search/runtime/tuning.hpp"

namespace assay {
namespace {

class Hitting {
 public:
  explicit Hitting(const Position& position) : position_(position), named_(position.sizes.size()) {}

  Count fewest() {
    hit_from(0, 0);
    if (steps_ <= tuning::kMostHittingSteps) return std::max<Count>(1, best_);
    Count hardest = 1;
    for (const Pattern pattern : position_.patterns) {
      Count easiest = pattern.terms.empty() ? 0 : kHuge;
      for (const Term& term : pattern.terms) easiest = std::min<Count>(easiest, to_hit(term));
      hardest = std::max(hardest, easiest);
    }
    return hardest;
  }

 private:
  Coins to_hit(const Term& term) const { return position_.sizes[term.cls] - term.fakes() + 1; }

  // A case without a fake has no answer at all, which is for others to find.
  bool is_hit(const Pattern& pattern) const {
    return pattern.terms.empty() || std::ranges::any_of(pattern.terms, [&](const Term& term) {
             return named_[term.cls] >= to_hit(term);
           });
  }

  void hit_from(std::size_t row, Count named) {
    if (named >= best_ || ++steps_ > tuning::kMostHittingSteps) return;
    const Patterns& patterns = position_.patterns;
    Watch::count(patterns.size() - row);
    while (row < patterns.size() && is_hit(patterns[row])) ++row;
    if (row == patterns.size()) {
      best_ = named;
      return;
    }
    for (const Term& term : patterns[row].terms) {
      const Coins before = std::exchange(named_[term.cls], to_hit(term));
      hit_from(row + 1, add(named, to_hit(term) - before));
      named_[term.cls] = before;
    }
  }

  const Position& position_;
  std::vector<Coins> named_;  // by class
  Count best_ = kHuge;
  int steps_ = 0;
};

}  // namespace

Count coins_to_hit_every_case(const Position& position) { return Hitting(position).fewest(); }

}  // namespace assay
