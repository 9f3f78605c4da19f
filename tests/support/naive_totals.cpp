#include "tests/support/naive_totals.hpp"

#include <algorithm>
#include <bit>

#include "engine/model/position.hpp"

namespace assay::oracle {

NaiveTotals::NaiveTotals(const Rules& rules) : rules_(rules), cases_(cases(rules)) {
  for (const Weighing& weighing : weighings(rules)) {
    std::array<std::uint64_t, 3> parts{};
    for (std::size_t at = 0; at < cases_.size(); ++at) {
      parts[index(true_outcome(cases_[at], weighing))] |= std::uint64_t{1} << at;
    }
    partitions_.emplace(parts, rules.uses ? (weighing.left | weighing.right).list() : Uses{});
  }
}

Count NaiveTotals::least(Budget budget) {
  return least((std::uint64_t{1} << cases_.size()) - 1, budget,
               Uses(rules_.coins + rules_.reference));
}

Count NaiveTotals::least(std::uint64_t live, Budget budget, const Uses& made) {
  const int count = std::popcount(live);
  const auto [known, fresh] = memo_.try_emplace({live, std::min(budget, count), made}, kHuge);
  if (!fresh) return known->second;
  Cases left;
  for (std::size_t at = 0; at < cases_.size(); ++at) {
    if ((live >> at) % 2 == 1) left.push_back(cases_[at]);
  }
  if (settled(rules_, left)) return known->second = 0;
  for (const auto& [parts, weighed] : partitions_) {
    Uses uses = made;
    if (std::ranges::any_of(weighed, [&](Coins coin) { return ++uses[coin - 1] > rules_.uses; }))
      continue;
    Count total = count;
    for (const std::uint64_t part : parts) {
      const bool useless = budget == 0 || (live & part) == live;
      total = add(total, useless ? kHuge : least(live & part, budget - 1, uses));
    }
    known->second = std::min(known->second, total);
  }
  return known->second;
}

}  // namespace assay::oracle
