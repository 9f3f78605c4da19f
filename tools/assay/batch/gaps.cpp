#include "tools/assay/batch/gaps.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/base/joined.hpp"
#include "search/runtime/patience.hpp"
#include "tools/assay/process/attempt.hpp"
#include "tools/assay/strings/quote.hpp"
#include "tools/assay/wording/wording.hpp"

namespace assay::cli {
namespace {

constexpr Coins kCountsBelowACapacity = 8;

CoinSet gaps_below(const Capacity& row, const Family& family, Solver& solver, const Stop& stop) {
  CoinSet impossible;
  CoinSet gaps;
  for (Coins coins = row.found - 1;
       coins >= std::max(family.sizes().low, row.found - kCountsBelowACapacity); --coins) {
    try {
      const Verdict verdict = solve(solver, family.with(coins), row.budget, stop).verdict;
      if (verdict == Verdict::unknown) break;
      if (verdict == Verdict::feasible) gaps = impossible;
      if (verdict == Verdict::impossible) impossible.insert(coins);
    } catch (const BadInput&) {
      continue;  // no puzzle has so many coins
    }
  }
  return gaps;
}

}  // namespace

void note_gaps(const Capacities& capacities, const Family& family, const Resources& resources,
               std::chrono::steady_clock::duration time) {
  const Stop stop = within(time, resources.total_stop());
  Solver solver({.threads = 1, .table_bytes = stop.memory_bytes / 16});
  std::vector<Budget> without_a_count;
  std::vector<std::string> gaps;
  for (const Capacity& row : capacities.rows) {
    if (row.found == 0 && !row.proved()) without_a_count.push_back(row.budget);
    attempt([&] {
      stop.check();
      const CoinSet counts = gaps_below(row, family, solver, stop);
      if (counts.empty()) return;
      gaps.push_back(fmt::format("{} coins in {}", joined(counts.list(), " and "),
                                 counted(row.budget, "weighing")));
    });
  }
  if (const std::optional<Range>& counts = capacities.counts;
      counts && counts->low > 1 && !without_a_count.empty()) {
    report(
        fmt::format("note: no count in {}..{} was found feasible with a budget of {}; fewer coins "
                    "were not tried",
                    counts->low, counts->high, joined(without_a_count, ", ")));
  }
  if (!gaps.empty())
    report("note: there are gaps below the capacity; among the impossible counts are " +
           joined(gaps, ", "));
}

}  // namespace assay::cli
