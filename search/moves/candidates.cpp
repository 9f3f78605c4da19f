#include "search/moves/candidates.hpp"

#include <algorithm>
#include <utility>

#include "search/bounds/counting.hpp"
#include "search/bounds/three_sets/last_weighing.hpp"
#include "search/moves/branches.hpp"
#include "search/moves/enumerate.hpp"
#include "search/moves/outcome_counter.hpp"
#include "search/moves/partial_weighings.hpp"

namespace assay {
namespace {

// A last weighing is judged by its split alone, so `glance` may then be empty.
Result at_a_glance(const Position& position, const Placement& placement, Budget budget,
                   const Glance& glance, const Context& context) {
  std::vector<Position> branches;
  if (Result result = open_branches(position, placement, budget, context.settings(), branches);
      !result.open())
    return result;
  bool all_won = true;
  for (const Position& branch : branches) {
    Result result = glance(branch, context);
    if (result.lost()) return result;
    all_won = all_won && result.won();
  }
  return all_won ? Result(Win(placement)) : Result();
}

Count most_open_patterns(const Position& position, const Placement& placement) {
  Count most = 0;
  for (const Outcome outcome : position.instrument.outcomes()) {
    const Position branch = split(position, placement, outcome).position;
    if (!settled(branch)) most = std::max<Count>(most, branch.patterns.size());
  }
  return most;
}

}  // namespace

Count fullest_load(const Position& position, const Placement& placement,
                   const OutcomeCounts& loads) {
  if (position.instrument.truth)
    return loads[index(
        sign_of(true_tilt(position, part_sizes(position.sizes, placement)).value()))];
  const auto [lighter, level, heavier] = loads;
  return position.instrument.ties ? std::max(lighter, heavier) + level : std::ranges::max(loads);
}

void sort_most_even_first(const Position& position, Budget budget,
                          std::vector<Placement>& placements) {
  if (placements.size() < 2) return;
  const bool counts =
      is_classic(position) || names_fakes(position.goal) || position.instrument.truth;
  const std::optional<OutcomeRoom> allowed = outcome_room(position, budget);
  OutcomeCounter counter(position, allowed ? allowed->weight : std::span<const Count>{});
  std::vector<std::pair<Count, std::size_t>> order;
  for (const Placement& placement : placements) {
    Watch::poll();
    if (counts) counter.place(placement);
    order.emplace_back(counts ? fullest_load(position, placement, counter.loads())
                              : most_open_patterns(position, placement),
                       order.size());
  }
  std::ranges::sort(order);
  std::vector<Placement> sorted;
  sorted.reserve(order.size());
  for (const auto& [load, i] : order) sorted.push_back(std::move(placements[i]));
  placements = std::move(sorted);
}

Candidates find_candidates(const Position& position, Budget budget, EnumerationLimit limit,
                           const Context& context, const Glance& glance) {
  const Settings& settings = context.settings();
  const bool large =
      limit.steps > settings.steps_of_one_box && !builds_class_by_class(position, budget, settings);
  if (large)
    limit = {1 + (limit.steps - 1) / tuning::kBoxShare, limit.placements / tuning::kBoxShare};
  const std::vector<Box> boxes = BoxDivider(position, settings).pieces(large ? tuning::kBoxes : 1);
  std::vector<Candidates> found(boxes.size());

  const auto collect = [&](std::size_t i, const Context& piece) {
    std::optional<LastWeighingBound> last;
    if (budget == 2 && settings.uses(Idea::three_sets, position)) last.emplace(position);
    std::size_t considered = 0;

    const auto keep = [&](const Placement& placement) {
      if (last && last->refutes(placement)) return true;
      const Result result = budget == 1 || glance
                                ? at_a_glance(position, placement, budget, glance, piece)
                                : Result();
      if (result.won()) found[i].win = result.win();
      if (result.open()) found[i].placements.push_back(placement);
      return !result.won() && (budget == 1 || ++considered < limit.placements);
    };
    PartialWeighings partial(
        position, [&](const Partial& one) { return glance(one.branch.position, piece).lost(); });
    const BoxTest refuted = [&](const Box& box) { return partial.refute(box); };
    found[i].finished = enumerate(position, budget, boxes[i], keep, limit.steps, settings,
                                  glance ? refuted : nullptr);
    return found[i].win.has_value();
  };

  if (budget == 1 || glance) {
    const std::size_t first = context.find_first(boxes.size(), true, collect);
    if (first < boxes.size()) return std::move(found[first]);
  } else {
    context.for_each(boxes.size(), collect);
  }

  Candidates all{.finished = found.front().finished};
  for (Candidates& some : found) {
    if (!some.finished) all.finished.reset();
    std::ranges::move(some.placements, std::back_inserter(all.placements));
  }
  sort_most_even_first(position, budget, all.placements);
  return all;
}

}  // namespace assay
