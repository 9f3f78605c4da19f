#include "search/moves/candidates.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

#include "engine/model/split.hpp"
#include "search/bounds/counting.hpp"
#include "search/bounds/three_sets/last_weighing.hpp"
#include "search/moves/enumerate.hpp"
#include "search/moves/outcome_counter.hpp"

namespace assay {
namespace {

// How a large enumeration is shared out. It must not depend on the number of threads.
constexpr std::uint64_t kStepsOfOneBox = 2048;
constexpr std::size_t kBoxes = 32;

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

// With lies, a case counts for more the more of them it has left.
std::pair<Coins, Count> hardness(const Position& position, Budget budget) {
  Count sequences = 0;
  for (const Pattern pattern : position.patterns) {
    const Count each = pattern.lies == 0 ? 1 : sequences_within(budget, pattern.lies);
    sequences = add(sequences, multiply(position.cases(pattern), each));
  }
  return {position.wanted, sequences};
}

}  // namespace

Candidates find_candidates(const Position& position, Budget budget, EnumerationLimit limit,
                           const Context& context) {
  // Under Goal::genuine, a bound on the last weighing stands in for counting.
  if (budget == 1 && LastWeighingBound(position).refutes_position()) return {};
  const bool large = limit.steps > kStepsOfOneBox;
  if (large) limit = {limit.steps / 4, limit.placements / 4};
  const std::vector<Box> boxes = divide_box(position, large ? kBoxes : 1);
  std::vector<Candidates> found(boxes.size());
  const auto collect = [&](std::size_t i, const Context& piece) {
    const Poll poll = piece.poll();
    std::optional<LastWeighingBound> last;
    if (budget == 2) last.emplace(position);
    const auto keep = [&](const Placement& placement) {
      if (last && last->refutes(placement)) return true;
      if (budget == 1 && !branches_to_search(position, budget, placement, poll)) return true;
      found[i].placements.push_back(placement);
      return budget > 1 && found[i].placements.size() < limit.placements;
    };
    found[i].complete = enumerate(position, budget, boxes[i], poll, keep, limit.steps);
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

std::optional<std::vector<Position>> branches_to_search(const Position& position, Budget budget,
                                                        const Placement& placement,
                                                        const Poll& poll) {
  std::vector<Position> branches;
  branches.reserve(kOutcomes.size());
  for (const Outcome outcome : kOutcomes) {
    Position branch = split(position, placement, outcome, poll).position;
    if (settled(branch) || std::ranges::find(branches, branch) != branches.end()) continue;
    // A weighing that may change nothing can be cut out of any strategy, leaving a shorter one.
    if (branch == position || exceeds_bound(branch, budget - 1)) return std::nullopt;
    const auto hard = hardness(branch, budget - 1);
    const auto easier = std::ranges::find_if(
        branches, [&](const Position& other) { return hardness(other, budget - 1) < hard; });
    branches.insert(easier, std::move(branch));
  }
  return branches;
}

}  // namespace assay
