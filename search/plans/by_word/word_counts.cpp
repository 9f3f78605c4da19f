#include "search/plans/by_word/word_counts.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <utility>

namespace assay::plans {
namespace {

constexpr int kMaxWeight = 2;
constexpr int kMaxLean = kMaxWeight * kMaxCappedLength;

int dot(const SignedWord& a, const SignedWord& b) {
  int sum = 0;
  for (int at = 0; at < kMaxCappedLength; ++at) sum += a[at] * b[at];
  return sum;
}

int magnitude(const SignedWord& weights) {
  int sum = 0;
  for (const std::int8_t weight : weights) sum += std::abs(weight);
  return sum;
}

// Calls visit(cls, first, last) for the counts of each class, until it returns false.
template <class Visit>
bool each_class(const std::vector<WordCount>& counts, std::size_t classes, Visit visit) {
  for (std::size_t cls = 0, first = 0, last = 0; cls < classes; ++cls, first = last) {
    while (last < counts.size() && counts[last].cls == cls) ++last;
    if (!visit(cls, first, last)) return false;
  }
  return true;
}

}  // namespace

WordCountSolver::WordCountSolver(const Position& position, Budget length, StepMeter& meter)
    : position_(position), meter_(meter), combinations_(1) {
  for (int at = 0; at < length; ++at) {
    for (SignedWord combination : std::exchange(combinations_, {})) {
      for (combination[at] = -kMaxWeight; combination[at] <= kMaxWeight; ++combination[at])
        combinations_.push_back(combination);
    }
  }
  // A multiple of a combination, or its negative, says nothing new.
  std::erase_if(combinations_, [](const SignedWord& combination) {
    return combination < SignedWord{} ||
           std::ranges::none_of(combination, [](int w) { return std::abs(w) == 1; });
  });
  std::ranges::stable_sort(combinations_, {}, magnitude);
}

bool WordCountSolver::fit_classes(std::vector<WordCount>& counts) const {
  return each_class(counts, position_.sizes.size(), [&](auto cls, auto first, auto last) {
    Coins missing = position_.sizes[cls];
    Coins spare = -position_.sizes[cls];
    for (std::size_t at = first; at < last; ++at) {
      missing -= counts[at].coins.low;
      spare += counts[at].coins.high;
    }
    for (std::size_t at = first; at < last; ++at) {
      const auto [low, high] = counts[at].coins;
      counts[at].coins = {std::max(low, high - spare), std::min(high, low + missing)};
    }
    return missing >= 0 && spare >= 0;
  });
}

bool WordCountSolver::fit_limit(std::vector<WordCount>& counts, const SumLimit& limit) const {
  Coins lows = 0;
  Coins least = 0;  // also counts the coins for which the other counts have no room
  each_class(counts, position_.sizes.size(), [&](auto cls, auto first, auto last) {
    Coins own = 0;
    Coins forced = position_.sizes[cls];
    for (std::size_t at = first; at < last; ++at) {
      own += limit.counts[at] ? counts[at].coins.low : 0;
      forced -= limit.counts[at] ? 0 : counts[at].coins.high;
    }
    lows += own;
    least += std::max(own, forced);
    return true;
  });
  if (least > limit.most) return false;
  for (std::size_t at = 0; at < counts.size(); ++at) {
    Range& coins = counts[at].coins;
    if (limit.counts[at]) coins.high = std::min(coins.high, coins.low + limit.most - lows);
  }
  return true;
}

// When the ballast evens each weighing, it evens any weighted sum of them. A coin adds the lean of
// its word to that sum, so the sum lies between two greedy extremes, and in one class of
// remainders.
bool WordCountSolver::may_cancel(const std::vector<WordCount>& counts,
                                 const SignedWord& weights) const {
  Coins least = 0;
  Coins most = 0;
  int stride = 0;
  each_class(counts, position_.sizes.size(), [&](auto cls, auto first, auto last) {
    std::array<Coins, 2 * kMaxLean + 1> room{};
    Coins free = position_.sizes[cls];
    for (std::size_t at = first; at < last; ++at) {
      const int lean = dot(counts[at].word, weights);
      const auto [low, high] = counts[at].coins;
      least += lean * low;
      most += lean * low;
      free -= low;
      room[lean + kMaxLean] += high - low;
    }
    Coins from_below = free;
    Coins from_above = free;
    for (int lean = -kMaxLean, previous = 0, seen = 0; lean <= kMaxLean; ++lean) {
      const Coins below = std::min(from_below, room[kMaxLean + lean]);
      const Coins above = std::min(from_above, room[kMaxLean - lean]);
      least += lean * below;
      most -= lean * above;
      from_below -= below;
      from_above -= above;
      if (room[kMaxLean + lean] == 0) continue;
      if (seen++ > 0) stride = std::gcd(stride, lean - previous);
      previous = lean;
    }
    return true;
  });
  const Coins slack = position_.ballast * magnitude(weights);
  return least <= slack && most >= -slack && (slack > 0 || stride == 0 || least % stride == 0);
}

bool WordCountSolver::narrow(std::vector<WordCount>& counts,
                             const std::vector<SumLimit>& limits) const {
  const std::size_t cost = 3 * position_.sizes.size() + counts.size() / 2;
  meter_.spend(cost * (2 + limits.size()));
  const auto fit = [&](const SumLimit& limit) { return fit_limit(counts, limit); };
  const auto cancel = [&](const SignedWord& combination) {
    meter_.spend(cost);
    return may_cancel(counts, combination);
  };
  return fit_classes(counts) && std::ranges::all_of(limits, fit) && fit_classes(counts) &&
         std::ranges::all_of(combinations_, cancel);
}

WordCountSolver::Ending WordCountSolver::solve(std::vector<WordCount>& counts,
                                               const std::vector<SumLimit>& limits,
                                               std::uint64_t& bisections) const {
  if (!narrow(counts, limits)) return Ending::unsolvable;
  const auto widest = std::ranges::max_element(
      counts, {}, [](const WordCount& word_count) { return word_count.coins.size(); });
  const auto [low, high] = widest->coins;
  // The last narrowing may have fixed a number after a limit was checked.
  if (low == high) return narrow(counts, limits) ? Ending::solved : Ending::unsolvable;
  if (bisections == 0) return Ending::undecided;
  --bisections;
  const Coins middle = std::midpoint(low, high);
  for (const Range half : {Range{low, middle}, Range{middle + 1, high}}) {
    std::vector<WordCount> narrower = counts;
    narrower[widest - counts.begin()].coins = half;
    const Ending result = solve(narrower, limits, bisections);
    if (result == Ending::solved) counts = std::move(narrower);
    if (result != Ending::unsolvable) return result;
  }
  return Ending::unsolvable;
}

}  // namespace assay::plans
