#include "search/moves/enumerate.hpp"

#include "search/moves/box_filter.hpp"

namespace assay {

bool enumerate(const Position& position, Budget budget, const Box& box, const Poll& poll,
               const PlacementVisitor& visit, std::uint64_t steps, const Settings& settings) {
  const BoxDivider divider(position, settings);
  std::optional<BoxFilter> filter;
  if (settings.uses(Idea::box_filter, position)) filter.emplace(position, budget, poll);
  Placement placement(position.sizes.size());
  const std::uint64_t poll_every = 1 + 1024 / (1 + position.patterns.size());
  std::vector<Box> stack{box};  // never shrinks, so that its boxes keep their memory
  Box current;
  for (std::size_t height = 1; height > 0;) {
    current.swap(stack[--height]);
    for (;;) {
      if (steps-- == 0) return false;
      if (poll && steps % poll_every == 0) poll();
      if (!divider.tighten(current) || (filter && filter->rules_out(current))) break;
      if (height == stack.size()) stack.emplace_back();
      if (divider.divide(current, stack[height])) {
        ++height;
        continue;
      }
      if (!divider.tighten(current)) break;
      for (std::size_t cls = 0; cls < placement.size(); ++cls)
        placement[cls] = {current[part(cls, Side::left)].low, current[part(cls, Side::right)].low};
      if (legal(position, placement) && !visit(placement)) return false;
      break;
    }
  }
  return true;
}

}  // namespace assay
