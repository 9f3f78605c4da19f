#include "search/scales/tally.hpp"

#include <algorithm>
#include <limits>

#include "search/runtime/random.hpp"

namespace assay::scales {

// No outcome has this code. Its sum is what all branches of the block share.
constexpr Code kEveryOutcome = std::numeric_limits<Code>::min();

Tally::Tally(const Setup& setup, const Position& position, Budget budget, bool wanted)
    : setup_(setup),
      position_(position),
      first_(position.classes.size() + 1),
      spread_(setup.effects) {
  const Counting counting(setup, position);
  room_ = wanted ? counting.room(budget) : kHuge;
  if (room_ == kHuge || position.classes.empty()) return;
  for (int lies = 0; lies <= setup.rules.lies; ++lies) {
    lied_.push_back(counting.volume(lies - setup.scales, budget));
    own_.push_back(counting.volume(lies, budget) - lied_.back());
  }
  // The truth's outcome, and any of shuffled weights, is known only once all classes are placed.
  const bool at_the_end = setup.rules.truth || setup.rules.shuffled;
  const auto last_class = [&](std::uint32_t row) -> std::size_t {
    const Terms terms = position.terms(row);
    return at_the_end ? position.classes.size() - 1 : terms.empty() ? 0 : terms.back().cls;
  };
  for (std::uint32_t row = 0; row < position.rows(); ++row)
    if (counting.counts(row)) rows_.push_back(row), ++first_[last_class(row) + 1];
  if (!std::ranges::is_sorted(rows_, {}, last_class))
    std::ranges::stable_sort(rows_, {}, last_class);
  for (std::size_t cls = 1; cls < first_.size(); ++cls) first_[cls] += first_[cls - 1];
  // Neighbours are alike, so a mixed order overflows a branch sooner.
  Random random(0);
  for (std::size_t left = rows_.size(); at_the_end && left > 1; --left)
    std::swap(rows_[left - 1], rows_[random.below(left)]);
}

inline Count Tally::raise(std::uint32_t block, Code outcome, Count volume) {
  const std::uint32_t place = sums_.place_of(block, outcome);
  Count& sum = sums_.entries[place].sum;
  trail_.emplace_back(place, sum);
  return sum = assay::add(sum, volume);
}

bool Tally::lies_fit() {
  for (std::size_t place = 0; place < sums_.entries.size(); ++place) {
    const auto [outcome, block, sum] = sums_.entries[place];
    if (outcome != kEveryOutcome &&
        sum + sums_.entries[sums_.place_of(block, kEveryOutcome)].sum > room_)
      return false;
  }
  return true;
}

bool Tally::add(std::size_t cls, const Placement& placement, StepMeter& meter) {
  if (first_[cls] == first_[cls + 1]) return true;
  spread_.prepare(placement, cls + 1);
  const bool truth = setup_.rules.truth.has_value();
  const Code true_outcome = truth ? setup_.outcome_of(true_tilts(setup_, position_, placement)) : 0;
  std::uint64_t steps = 0;
  bool fits = true;
  for (std::uint32_t at = first_[cls]; fits && at < first_[cls + 1]; ++at) {
    const Mark mark = position_.mark(rows_[at]);
    fits = spread_(position_.terms(rows_[at]), [&](Code tilts, Count cases) {
      if (++steps % 1024 == 0) meter.spend(1024);
      const Count volume = multiply(cases, own_[mark.lies]);
      if (mark.lies > 0) raise(mark.block, kEveryOutcome, multiply(cases, lied_[mark.lies]));
      if (setup_.ties) [[unlikely]] {
        const Code low = setup_.tipped(tilts, -1);
        const Code high = setup_.tipped(tilts, 1);
        return raise(mark.block, low, volume) <= room_ &&
               (low == high || raise(mark.block, high, volume) <= room_);
      }
      const Code outcome = setup_.outcome_of(tilts);
      return (truth && outcome != true_outcome) || raise(mark.block, outcome, volume) <= room_;
    });
  }
  meter.spend(steps % 1024);
  return fits && (setup_.rules.lies == 0 || lies_fit());
}

}  // namespace assay::scales
