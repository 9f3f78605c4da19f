#include "search/moves/outcome_counter.hpp"

#include <algorithm>
#include <limits>
#include <utility>
#include "assay/errors.hpp"

namespace assay {
namespace {

constexpr std::uint32_t kNoFactor = std::numeric_limits<std::uint32_t>::max();

constexpr std::size_t kMaxCoefficients = 1 << 25;  // a gigabyte, with their effects

void add_scaled(OutcomeCounts& sum, const OutcomeCounts& loads, Count factor) {
  for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += loads[i] * factor;
}

}  // namespace

OutcomeCounter::OutcomeCounter(const Position& position, std::span<const Count> weights)
    : position_(position),
      placed_(position.sizes.size()),
      moved_(position.sizes.size()),
      row_loads_(position.patterns.size()) {
  const Patterns& patterns = position.patterns;
  struct Use {
    Term term;
    std::uint32_t row;
    std::uint32_t slot;  // in `row_factors_`
  };
  std::vector<Use> uses;
  uses.reserve(patterns.term_count());
  weights_.reserve(patterns.size());
  first_of_row_.reserve(patterns.size() + 1);
  for (std::uint32_t row = 0; row < patterns.size(); ++row) {
    const Pattern pattern = patterns[row];
    weights_.push_back(weights.empty() ? 1 : weights[pattern.lies]);
    first_of_row_.push_back(static_cast<std::uint32_t>(uses.size()));
    for (const Term& term : pattern.terms)
      uses.push_back({term, row, static_cast<std::uint32_t>(uses.size())});
    most_fakes_ = std::max(most_fakes_, pattern.fakes());
  }
  first_of_row_.push_back(static_cast<std::uint32_t>(uses.size()));

  std::ranges::sort(uses, {}, [&](const Use& use) {
    Watch::count(1);
    return std::uint64_t{use.term.cls} << 32 | std::uint64_t{use.term.heavy} << 16 | use.term.light;
  });
  row_factors_.resize(uses.size());
  rows_.reserve(uses.size());
  factors_.reserve(2 * placed_.size());
  first_factor_.resize(placed_.size() + 1);
  std::size_t width = 0;
  for (const Use& use : uses) {
    if (factors_.empty() || factors_.back().term != use.term) {
      factors_.push_back(
          {use.term, {.zero = width + use.term.fakes()}, static_cast<std::uint32_t>(rows_.size())});
      width += 2 * use.term.fakes() + 1;
      ++first_factor_[use.term.cls + 1];
    }
    ++factors_.back().row_count;
    rows_.push_back(use.row);
    row_factors_[use.slot] = static_cast<std::uint32_t>(factors_.size() - 1);
  }
  for (std::size_t cls = 0; cls < placed_.size(); ++cls)
    first_factor_[cls + 1] += first_factor_[cls];
  if (width > kMaxCoefficients)
    throw PositionTooLarge("a position has too many ways to tilt to count them");
  coefficients_.resize(width);
  effects_.resize(width);
  scratch_.resize(2 * (2 * static_cast<std::size_t>(most_fakes_) + 1));
}

std::span<OutcomeCounter::Factor> OutcomeCounter::factors_of(std::size_t cls) {
  return {factors_.data() + first_factor_[cls], factors_.data() + first_factor_[cls + 1]};
}

void OutcomeCounter::spread_out(const Term& term, const Parts& parts, Spread& spread,
                                Count* array) {
  Count* ways = array + spread.zero;
  const int fakes = term.fakes();
  if (fakes == 1) {
    ways[term.heavy - term.light] = parts.left;
    ways[term.light - term.heavy] = parts.right;
    ways[0] = parts.off;
  } else {
    std::fill(ways - fakes, ways + fakes + 1, 0);
    Watch::count((term.heavy + std::size_t{1}) * (term.light + 1) * fakes);
    for_each_share(term, parts, [&](const Share& share) {
      ways[share.tilt()] += share.left.ways_among(parts.left) *
                            share.right.ways_among(parts.right) * share.off.ways_among(parts.off);
      return true;
    });
  }
  spread.low = -fakes;
  spread.high = fakes;
  while (spread.low <= fakes && ways[spread.low] == 0) ++spread.low;
  while (spread.high > spread.low && ways[spread.high] == 0) --spread.high;
}

void OutcomeCounter::place(std::size_t cls, const Parts& parts) {
  if (placed_[cls] == parts) return;
  placed_[cls] = parts;
  for (Factor& factor : factors_of(cls))
    spread_out(factor.term, parts, factor.spread, coefficients_.data());
  moved_[cls] = 1;
}

void OutcomeCounter::place(const Placement& placement) {
  for (std::size_t cls = 0; cls < placement.size(); ++cls)
    place(cls, parts_of(placement[cls], position_.sizes[cls]));
}

// The weighted spread of a pattern, less one factor, in `scratch_`. Classes that lie on one side
// only shift and scale it, so they are gathered apart.
OutcomeCounter::Spread OutcomeCounter::product(std::size_t row, std::uint32_t without) {
  const std::size_t width = scratch_.size() / 2;
  Watch::count(width * width / 8 + 1);
  std::size_t from = 0;
  int length = 1;
  int low = 0;
  Count scale = weights_[row];
  scratch_[0] = 1;
  for (std::uint32_t slot = first_of_row_[row]; slot < first_of_row_[row + 1]; ++slot) {
    if (row_factors_[slot] == without) continue;
    const Spread& spread = factors_[row_factors_[slot]].spread;
    if (spread.high < spread.low) return {};
    const Count* ways = &coefficients_[spread.zero + spread.low];
    const int extra = spread.high - spread.low;
    low += spread.low;
    if (extra == 0) {
      scale *= ways[0];
      continue;
    }
    const Count* source = &scratch_[from];
    from = width - from;
    Count* target = &scratch_[from];
    for (int k = 0; k < length + extra; ++k) {
      Count sum = 0;
      for (int j = std::max(0, k - length + 1); j <= std::min(k, extra); ++j)
        sum += source[k - j] * ways[j];
      target[k] = sum;
    }
    length += extra;
  }
  for (int k = 0; k < length; ++k) scratch_[from + k] *= scale;
  return {low, low + length - 1, from - low};
}

OutcomeCounts OutcomeCounter::loads_of_product(const Spread& spread, int shift) const {
  OutcomeCounts loads{};
  for (int tilt = spread.low; tilt <= spread.high; ++tilt) {
    const Count ways = scratch_[spread.zero + tilt];
    loads[0] += tilt + shift < 0 ? ways : 0;
    loads[1] += tilt + shift == 0 ? ways : 0;
    loads[2] += tilt + shift > 0 ? ways : 0;
  }
  return loads;
}

OutcomeCounts OutcomeCounter::loads(std::size_t row) {
  return loads_of_product(product(row, kNoFactor), 0);
}

OutcomeCounts OutcomeCounter::loads() {
  for (std::size_t cls = 0; cls < moved_.size(); ++cls) {
    if (std::exchange(moved_[cls], 0) == 0) continue;
    for (const Factor& factor : factors_of(cls))
      for (const std::uint32_t row : std::span(rows_).subspan(factor.first_row, factor.row_count))
        row_loads_[row].reset();
  }
  OutcomeCounts sum{};
  for (std::size_t row = 0; row < weights_.size(); ++row) {
    if (!row_loads_[row]) row_loads_[row] = loads(row);
    add_scaled(sum, *row_loads_[row], 1);
  }
  return sum;
}

void OutcomeCounter::focus(std::size_t cls, const OutcomeCounts& now) {
  focus_ = cls;
  elsewhere_ = now;
  for (std::uint32_t id = first_factor_[cls]; id < first_factor_[cls + 1]; ++id) {
    const Factor& factor = factors_[id];
    const int fakes = factor.term.fakes();
    OutcomeCounts* effects = &effects_[factor.spread.zero];
    std::fill(effects - fakes, effects + fakes + 1, OutcomeCounts{});
    for (const std::uint32_t row : std::span(rows_).subspan(factor.first_row, factor.row_count)) {
      const Spread rest = product(row, id);
      for (int tilt = -fakes; tilt <= fakes; ++tilt)
        add_scaled(effects[tilt], loads_of_product(rest, tilt), 1);
    }
    for (int tilt = factor.spread.low; tilt <= factor.spread.high; ++tilt)
      add_scaled(elsewhere_, effects[tilt], -coefficients_[factor.spread.zero + tilt]);
  }
}

OutcomeCounts OutcomeCounter::loads_if(const Parts& parts) {
  OutcomeCounts loads = elsewhere_;
  for (const Factor& factor : factors_of(focus_)) {
    const OutcomeCounts* effects = &effects_[factor.spread.zero];
    if (factor.term.fakes() == 1) {
      const int left = factor.term.heavy - factor.term.light;
      add_scaled(loads, effects[left], parts.left);
      add_scaled(loads, effects[-left], parts.right);
      add_scaled(loads, effects[0], parts.off);
      continue;
    }
    Spread spread{.zero = static_cast<std::size_t>(most_fakes_)};
    spread_out(factor.term, parts, spread, scratch_.data());
    for (int tilt = spread.low; tilt <= spread.high; ++tilt)
      add_scaled(loads, effects[tilt], scratch_[spread.zero + tilt]);
  }
  return loads;
}

}  // namespace assay
