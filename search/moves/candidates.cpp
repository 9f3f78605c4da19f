#include "search/moves/candidates.hpp"

#include <algorithm>
#include <utility>

#include "search/bounds/counting.hpp"
#include "search/bounds/three_sets/last_weighing.hpp"
#include "search/moves/branches.hpp"
#include "search/moves/enumerate.hpp"
#include "search/moves/outcome_counter.hpp"

namespace assay {

void sort_most_even_first(const Position& position, Budget budget,
                          std::vector<Placement>& placements, const Poll& poll) {
  if (placements.size() < 2) return;
  const std::optional<OutcomeRoom> allowed = outcome_room(position, budget);
  OutcomeCounter counter(position, poll, allowed ? allowed->weight : std::span<const Count>{});
  std::vector<std::pair<Count, std::size_t>> order;
  for (const Placement& placement : placements) {
    poll();
    counter.place(placement);
    order.emplace_back(std::ranges::max(counter.loads()), order.size());
  }
  std::ranges::sort(order);
  std::vector<Placement> sorted;
  sorted.reserve(order.size());
  for (const auto& [load, i] : order) sorted.push_back(std::move(placements[i]));
  placements = std::move(sorted);
}

Candidates find_candidates(const Position& position, Budget budget, EnumerationLimit limit,
                           const Context& context) {
  const Settings& settings = context.settings();
  const bool large =
      limit.steps > settings.steps_of_one_box && !walks_labels(position, budget, settings);
  if (large)
    limit = {1 + (limit.steps - 1) / tuning::kBoxShare, limit.placements / tuning::kBoxShare};
  const std::vector<Box> boxes = BoxDivider(position, settings).pieces(large ? tuning::kBoxes : 1);
  std::vector<Candidates> found(boxes.size());
  const auto collect = [&](std::size_t i, const Context& piece) {
    const Poll poll = piece.poll();
    std::optional<LastWeighingBound> last;
    if (budget == 2 && settings.uses(Idea::three_sets, position)) last.emplace(position);
    const auto keep = [&](const Placement& placement) {
      if (last && last->refutes(placement)) return true;
      if (budget == 1 && !Branches(position, placement, budget, poll).to_search(settings))
        return true;
      found[i].placements.push_back(placement);
      return budget > 1 && found[i].placements.size() < limit.placements;
    };
    found[i].complete = enumerate(position, budget, boxes[i], poll, keep, limit.steps, settings);
  };

  // A last weighing that passes the bounds wins, so the first is enough.
  if (budget == 1) {
    const std::size_t first =
        context.find_first(boxes.size(), true, [&](auto i, const Context& piece) {
          collect(i, piece);
          return !found[i].placements.empty();
        });
    if (first < boxes.size()) return {std::move(found[first].placements)};
  } else {
    context.for_each(boxes.size(), collect);
  }

  Candidates all;
  for (Candidates& some : found) {
    all.complete = all.complete && some.complete;
    std::ranges::move(some.placements, std::back_inserter(all.placements));
  }
  sort_most_even_first(position, budget, all.placements, context.poll());
  return all;
}

}  // namespace assay
