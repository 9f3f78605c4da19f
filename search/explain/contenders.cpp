#include "search/explain/contenders.hpp"

#include <algorithm>

#include "search/moves/branches.hpp"
#include "search/moves/candidates.hpp"

namespace assay {
namespace {

constexpr std::size_t kMostContenders = 1000;

}  // namespace

Contenders contenders_of(const Position& position, Budget budget, std::uint64_t steps) {
  Contenders contenders;
  std::vector<Placement>& found = contenders.placements;
  const auto keep = [&](const Placement& placement) {
    const Branches branches(position, placement, budget);
    if (branches.idle() || branches.too_large()) return true;
    if (found.size() == kMostContenders) return false;
    found.push_back(placement);
    return true;
  };
  contenders.complete = enumerate(position, budget, whole_box(position), keep, steps).has_value();
  std::ranges::sort(found);
  sort_most_even_first(position, budget, found);
  return contenders;
}

std::optional<Placement> most_even_weighing(const Position& position) {
  const Contenders all = contenders_of(position, kMaxBudget);
  if (!all.complete || all.placements.empty()) return std::nullopt;
  return all.placements.front();
}

}  // namespace assay
