#include "assay/coins.hpp"

#include <algorithm>
#include <iterator>

namespace assay {

CoinSet::CoinSet(std::initializer_list<Coins> coins) {
  for (const Coins coin : coins) insert(coin);
}

CoinSet CoinSet::run(Coins low, Coins high) {
  CoinSet set;
  set.insert(Range{low, high});
  return set;
}

CoinSet CoinSet::of(std::span<const Coins> coins) {
  std::vector<Coins> ascending(coins.begin(), coins.end());
  std::ranges::sort(ascending);
  CoinSet set;
  for (const Coins coin : ascending) set.insert(coin);
  return set;
}

void CoinSet::insert(Range run) {
  if (run.high < run.low) return;
  if (runs_.empty() || runs_.back().high < run.low - 1) return runs_.push_back(run);
  const auto first = std::ranges::lower_bound(runs_, run.low - 1, {}, &Range::high);
  auto last = first;
  for (; last != runs_.end() && last->low - 1 <= run.high; ++last)
    run = {std::min(run.low, last->low), std::max(run.high, last->high)};
  runs_.insert(runs_.erase(first, last), run);
}

Coins CoinSet::size() const {
  Coins size = 0;
  for (const Range& run : runs_) size += run.size();
  return size;
}

bool CoinSet::contains(Coins coin) const {
  const auto run = std::ranges::lower_bound(runs_, coin, {}, &Range::high);
  return run != runs_.end() && run->contains(coin);
}

std::vector<Coins> CoinSet::list() const {
  std::vector<Coins> coins;
  coins.reserve(size());
  for (const Range& run : runs_)
    for (Coins coin = run.low; coin <= run.high; ++coin) coins.push_back(coin);
  return coins;
}

CoinSet CoinSet::slice(Coins skip, Coins count) const {
  CoinSet taken;
  for (const Range& run : runs_) {
    if (count <= 0) break;
    if (skip < run.size()) {
      const Coins length = std::min(count, run.size() - skip);
      taken.runs_.push_back({run.low + skip, run.low + skip + length - 1});
      count -= length;
    }
    skip = std::max<Coins>(0, skip - run.size());
  }
  return taken;
}

CoinSet& CoinSet::operator|=(const CoinSet& other) {
  if (other.runs_.size() == 1) insert(other.runs_.front());
  if (other.runs_.size() <= 1) return *this;
  std::vector<Range> both;
  both.reserve(runs_.size() + other.runs_.size());
  std::ranges::merge(runs_, other.runs_, std::back_inserter(both), {}, &Range::low, &Range::low);
  runs_.clear();
  for (const Range& run : both) insert(run);
  return *this;
}

CoinSet operator&(const CoinSet& a, const CoinSet& b) {
  CoinSet common;
  auto first = b.runs_.begin();
  for (const Range& run : a.runs_) {
    first = std::ranges::lower_bound(first, b.runs_.end(), run.low, {}, &Range::high);
    for (auto other = first; other != b.runs_.end() && other->low <= run.high; ++other)
      common.runs_.push_back({std::max(run.low, other->low), std::min(run.high, other->high)});
  }
  return common;
}

CoinSet operator-(const CoinSet& a, const CoinSet& b) {
  CoinSet rest;
  auto first = b.runs_.begin();
  for (Range run : a.runs_) {
    first = std::ranges::lower_bound(first, b.runs_.end(), run.low, {}, &Range::high);
    for (auto hole = first; hole != b.runs_.end() && hole->low <= run.high; ++hole) {
      rest.insert(Range{run.low, hole->low - 1});
      run.low = hole->high + 1;
    }
    rest.insert(run);
  }
  return rest;
}

}  // namespace assay
