#include "search/walks.hpp"

#include <algorithm>

namespace assay {
namespace {

// Some large feasible count in `counts`, or 0. It goes down in doubling strides, and then halves
// the last stride. It proves nothing about the counts that it skips.
Coins some_feasible_count(Range counts, const std::function<Verdict(Coins)>& verdict_of) {
  Coins failed = counts.high + 1;
  Coins found = 0;
  for (Coins stride = 1; found == 0; stride *= 2) {
    if (failed <= counts.low) return 0;
    // The smallest counts tend to be impossible, so never leap more than half the way to them.
    const Coins coins = failed - std::min(stride, (failed - counts.low + 1) / 2);
    (verdict_of(coins) == Verdict::feasible ? found : failed) = coins;
    stride = std::min(stride, kMaxCoins);
  }
  while (failed - found > 1) {
    const Coins middle = found + (failed - found) / 2;
    (verdict_of(middle) == Verdict::feasible ? found : failed) = middle;
  }
  return found;
}

}  // namespace

void walk_down(Capacity& capacity, Walk walk, const std::function<Verdict(Coins)>& verdict_of) {
  Coins coins = std::min(walk.counts.high, capacity.at_most.value_or(walk.counts.high));
  for (Coins refuted = 0; coins >= walk.counts.low && refuted < walk.most_refutations; ++refuted) {
    const Verdict verdict = verdict_of(coins);
    if (verdict == Verdict::feasible) {
      capacity.found = coins;
      return;
    }
    if (verdict == Verdict::impossible && capacity.at_most == coins) capacity.at_most = coins - 1;
    --coins;
    if (verdict == Verdict::unknown) break;
  }
  capacity.found = some_feasible_count({walk.counts.low, coins}, verdict_of);
}

void walk_up(Capacity& capacity, Range counts,
             const std::function<std::optional<Verdict>(Coins)>& verdict_of) {
  Coins passed = counts.low - 1;
  Coins failed = std::min(counts.high, capacity.at_most.value_or(counts.high)) + 1;
  for (Coins stride = 1; failed - passed > 1; stride = std::min(2 * stride, kMaxCoins)) {
    const Coins coins = passed + std::min(stride, (failed - passed) / 2);
    const std::optional<Verdict> verdict = verdict_of(coins);
    (!verdict || verdict == Verdict::feasible ? passed : failed) = coins;
    if (verdict == Verdict::feasible) capacity.found = coins;
    if (verdict == Verdict::impossible) capacity.at_most = coins - 1;
  }
}

}  // namespace assay
