#include "search/explain/contenders.hpp"

#include <algorithm>

#include "search/adaptive/adversary.hpp"

namespace assay {
namespace {

constexpr std::size_t kMostContenders = 1000;

}  // namespace

Contenders contenders_of(const Position& position, Budget budget, const Stop& stop,
                         std::uint64_t steps) {
  std::vector<std::pair<Count, Placement>> found;
  const auto keep = [&](const Placement& placement) {
    const Branches branches(position, placement, budget, stop);
    if (branches.idle() || branches.too_large()) return true;
    if (found.size() == kMostContenders) return false;
    found.emplace_back(std::ranges::max(branches.cases()), placement);
    return true;
  };
  Contenders contenders;
  contenders.complete = enumerate(position, budget, whole_box(position), stop.poll(), keep, steps);
  std::ranges::sort(found);
  for (auto& [largest, placement] : found) contenders.placements.push_back(std::move(placement));
  return contenders;
}

std::optional<Placement> most_even_weighing(const Position& position, const Stop& stop) {
  const Contenders all = contenders_of(position, kMaxBudget, stop);
  if (!all.complete || all.placements.empty()) return std::nullopt;
  return all.placements.front();
}

}  // namespace assay
