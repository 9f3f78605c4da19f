#include "search/adaptive/simplest_win.hpp"

#include <algorithm>
#include <tuple>

#include "search/driver/round.hpp"
#include "search/moves/branches.hpp"
#include "search/moves/enumerate.hpp"

namespace assay {
namespace {

auto complexity(const Knowledge& knowledge, const Placement& placement) {
  const auto [left, right] = weighing_of(knowledge, placement);
  const Cut suspects = total(placement);
  Coins numbers = 0;
  for (const Coins coin : ((left | right) - knowledge.ballast()).list()) numbers += coin;
  return std::tuple(std::abs(suspects.left - suspects.right),
                    left.runs().size() + right.runs().size(), numbers, placement);
}

// The weighings with exactly `pan` coins a side that may win, the simplest first.
std::vector<Placement> weighings_of_size(const Knowledge& knowledge, Budget budget, Coins pan) {
  Position limited = knowledge.position();
  limited.instrument.pan_limit = pan;
  std::vector<decltype(complexity(knowledge, {}))> found;
  const auto keep = [&](const Placement& placement) {
    if (const auto [left, right] = total(placement); std::max(left, right) == pan)
      found.push_back(complexity(knowledge, placement));
    return true;
  };
  enumerate(limited, budget, whole_box(limited), keep, tuning::kSimplestSteps);
  std::ranges::sort(found);
  std::vector<Placement> placements;
  placements.reserve(found.size());
  for (auto& one : found) placements.push_back(std::get<Placement>(std::move(one)));
  return placements;
}

// The lowest suspect goes on the left, as people write it.
Placement lowest_left(const Knowledge& knowledge, Placement placement) {
  const auto [left, right] = weighing_of(knowledge, placement);
  const CoinSet suspects = (left | right) - knowledge.ballast();
  if (!suspects.empty() && right.contains(suspects.runs().front().low))
    for (Cut& cut : placement) std::swap(cut.left, cut.right);
  return placement;
}

}  // namespace

std::optional<Placement> simplest_win(Search& search, const Knowledge& knowledge, Budget budget) {
  const Position& position = knowledge.position();
  if (position.instrument.weights && position.sizes.size() > tuning::kSimplestWeights)
    return std::nullopt;
  const auto won = [&](const Position& branch) {
    return try_to_win(search, branch, budget - 1, 0).won();
  };
  int tries = 0;
  for (Coins pan = 1;
       pan <= std::min({position.suspects(), position.instrument.pan_limit, tuning::kSimplestPan});
       ++pan) {
    for (const Placement& found : weighings_of_size(knowledge, budget, pan)) {
      if (++tries > tuning::kSimplestTries) return std::nullopt;
      const Placement placement = lowest_left(knowledge, found);
      std::vector<Position> branches;
      if (!open_branches(position, placement, budget, kDefaultSettings, branches).lost() &&
          std::ranges::all_of(branches, won))
        return placement;
    }
  }
  return std::nullopt;
}

}  // namespace assay
