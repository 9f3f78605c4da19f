#include "assay/capacity.hpp"

#include <algorithm>

#include "search/family.hpp"
#include "search/walks.hpp"

namespace assay {

Capacity find_capacity(Solver& solver, const Family& family, Budget budget,
                       const CapacityOptions& options) {
  validate_budget(budget);
  Capacity capacity{.budget = budget};
  try {
    const Watch watch(options.stop.poll());
    capacity.counting_bound = family.counting_bound(budget);
  } catch (const Stopped& stopped) {
    capacity.stop_cause = stopped.cause();
    return capacity;
  }
  capacity.at_most = capacity.counting_bound;
  if (const std::optional<Coins> bound = family.pan_bound(budget)) {
    capacity.at_most = std::min(*bound, capacity.at_most.value_or(*bound));
  }

  constexpr Coins kCountsWithoutBound = 100;
  Range counts = family.sizes();
  if (const std::optional<Range>& wanted = options.coins) {
    counts = {std::max(counts.low, wanted->low), std::min(counts.high, wanted->high)};
  } else if (!capacity.at_most && family.as_stated().weights.empty()) {
    counts.high = std::min(counts.high, std::max(kCountsWithoutBound, 2 * counts.low));
  }
  const auto verdict_of = [&](Coins coins) -> std::optional<Verdict> {
    try {
      const Rules rules = family.with(coins);
      const Solution solution = options.decide ? options.decide(rules, budget)
                                               : solve(solver, rules, budget, options.stop);
      if (solution.verdict == Verdict::unknown) capacity.stop_cause = solution.stop_cause;
      return solution.verdict;
    } catch (const NoCases&) {
      return std::nullopt;
    }
  };
  if (family.monotone()) {
    walk_up(capacity, counts, verdict_of);
  } else {
    walk_down(capacity, {counts, options.most_refutations},
              [&](Coins coins) { return verdict_of(coins).value_or(Verdict::impossible); });
  }
  // Fewer coins than these make no puzzle.
  if (capacity.at_most && *capacity.at_most < family.sizes().low) capacity.at_most = 0;
  return capacity;
}

Capacity find_capacity(Solver& solver, const Rules& rules, Budget budget,
                       const CapacityOptions& options) {
  return find_capacity(solver, Family(Statement(rules)), budget, options);
}

}  // namespace assay
