#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

namespace assay {

using Coins = std::int64_t;   // a number of coins, or the number that a coin bears (from 1)
using Budget = int;           // a number of weighings
using Count = std::uint64_t;  // a number of cases, answers or leaves

// Counts saturate here. A count below it is exact; kHuge itself means "at least this many".
inline constexpr Count kHuge = Count{1} << 62;

// The whole numbers from `low` to `high`, both included.
struct Range {
  Coins low = 0;
  Coins high = 0;

  Coins size() const { return high - low + 1; }
  bool contains(Coins value) const { return low <= value && value <= high; }
  bool operator==(const Range&) const = default;
};

// Numbered coins, kept as ascending runs, so that a billion coins cost as little as one.
class CoinSet {
 public:
  CoinSet() = default;
  CoinSet(std::initializer_list<Coins> coins);
  static CoinSet run(Coins low, Coins high);  // empty when high < low
  static CoinSet of(std::span<const Coins> coins);

  void insert(Range run);
  void insert(Coins coin) { insert(Range{coin, coin}); }

  bool empty() const { return runs_.empty(); }
  Coins size() const;
  bool contains(Coins coin) const;
  const std::vector<Range>& runs() const { return runs_; }
  std::vector<Coins> list() const;

  // The `count` lowest coins after the `skip` lowest.
  CoinSet slice(Coins skip, Coins count) const;

  CoinSet& operator|=(const CoinSet& other);
  friend CoinSet operator|(CoinSet a, const CoinSet& b) { return a |= b; }
  friend CoinSet operator&(const CoinSet& a, const CoinSet& b);
  friend CoinSet operator-(const CoinSet& a, const CoinSet& b);
  bool operator==(const CoinSet&) const = default;

 private:
  std::vector<Range> runs_;  // ascending, with a gap between neighbours
};

}  // namespace assay
