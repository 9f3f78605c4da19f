#include "search/games/unfold.hpp"

#include "engine/base/watch.hpp"
#include "engine/games/strategy.hpp"
#include "search/games/split.hpp"

namespace assay::games {
namespace {

struct Unfolder {
  struct Done {
    Strategy::StepId step;
    Budget depth;
    Budget budget;
  };

  const Arena& arena;
  bool any_within;
  const Choose& choose;
  Strategy strategy{};
  PositionMap<std::vector<Done>> done{};

  std::optional<Done> known(Position position, Budget budget) const {
    const auto found = done.find(position);
    for (const Done& one : found == done.end() ? std::span<const Done>{} : found->second)
      if (any_within ? one.depth <= budget : one.budget == budget) return one;
    return std::nullopt;
  }

  Done add(Position position, Budget budget, Stabiliser& above) {
    if (const auto earlier = known(position, budget)) return *earlier;
    Watch::count(position.size());
    const Test test = choose(position, budget, above);
    Stabiliser symmetries(above, position);
    Strategy::Step step{arena.original(test)};
    Budget depth = 0;
    Splitter splitter(arena);
    for (const auto& [outcome, child] : splitter.children(position, test)) {
      const Done below = add(child, one_less(budget), symmetries);
      step.next.emplace_back(arena.outcomes(test)[outcome], below.step);
      depth = std::max(depth, below.depth);
    }
    // With tests to spare, the way may have led back here. The strategy from there is shorter.
    if (const auto shorter = known(position, budget)) return *shorter;
    strategy.steps.push_back(std::move(step));
    const auto id = static_cast<Strategy::StepId>(strategy.steps.size() - 1);
    return done[copy_of(position)].emplace_back(Done{id, depth + 1, budget});
  }
};

Strategy as_a_plan(const Strategy& chain) {
  std::vector<TestId> tests;
  for (auto* step = &chain.steps[chain.first];; step = &chain.steps[step->next[0].second]) {
    tests.push_back(*step->test);
    if (step->next.empty()) return Strategy::of_plan(tests);
  }
}

}  // namespace

std::shared_ptr<const Guide> unfold(const Arena& arena, Budget budget, bool any_within,
                                    Stabiliser& symmetries, const Choose& choose) {
  Unfolder unfolder{arena, any_within, choose};
  Strategy& strategy = unfolder.strategy;
  const auto guide = std::make_shared<Guide>();
  strategy.plan = arena.puzzle().fixed;
  if (!arena.settled(arena.start())) {
    const Unfolder::Done root = unfolder.add(arena.start(), budget, symmetries);
    strategy.first = root.step;
    guide->weighings = root.depth;
    if (strategy.plan) strategy = as_a_plan(strategy);
  }
  guide->of_a_game = std::make_shared<const Strategy>(std::move(strategy));
  return guide;
}

}  // namespace assay::games
