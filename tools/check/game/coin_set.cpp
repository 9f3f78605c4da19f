#include "tools/check/game/coin_set.hpp"

#include "tools/check/base/errors.hpp"

namespace assay::check {
namespace {

// The first run that does not end before `coin`.
auto first_reaching(const CoinSet& coins, Coins coin) {
  return std::ranges::lower_bound(coins, coin, {}, &Range::high);
}

}  // namespace

CoinSet disjoint_union(std::vector<Range> runs, const std::vector<Range>& more) {
  runs.insert(runs.end(), more.begin(), more.end());
  std::ranges::sort(runs, {}, &Range::low);
  CoinSet coins;
  for (const Range& run : runs) {
    require(coins.empty() || coins.back().high < run.low, "coin {} is named twice", run.low);
    if (!coins.empty() && coins.back().high + 1 == run.low) {
      coins.back().high = run.high;
    } else {
      coins.push_back(run);
    }
  }
  return coins;
}

Coins size_of(const CoinSet& coins) {
  Coins size = 0;
  for (const Range& run : coins) size += run.high - run.low + 1;
  return size;
}

CoinSet common(const CoinSet& a, const CoinSet& b) {
  CoinSet both;
  for (const Range& run : a) {
    for (auto it = first_reaching(b, run.low); it != b.end() && it->low <= run.high; ++it) {
      both.push_back({std::max(run.low, it->low), std::min(run.high, it->high)});
    }
  }
  return both;
}

CoinSet without(const CoinSet& a, const CoinSet& b) {
  CoinSet rest;
  for (Range run : a) {
    for (auto it = first_reaching(b, run.low); it != b.end() && it->low <= run.high; ++it) {
      if (run.low < it->low) rest.push_back({run.low, it->low - 1});
      run.low = it->high + 1;
    }
    if (run.low <= run.high) rest.push_back(run);
  }
  return rest;
}

}  // namespace assay::check
