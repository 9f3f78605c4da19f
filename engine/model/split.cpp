#include "engine/model/split.hpp"

#include "engine/model/shares.hpp"

namespace assay {

Branch split(const Position& position, const Placement& placement, Outcome outcome,
             const Poll& poll) {
  return split_parts(position, part_sizes(position.sizes, placement), outcome, poll);
}

Branch split_parts(const Position& position, std::vector<Coins> sizes, Outcome outcome,
                   const Poll& poll) {
  Position parts = position_in(position.game(), std::move(sizes), {}, position.ballast);
  parts.ballast += position.suspects() - parts.suspects();
  parts.patterns.reserve(position.patterns.size() + 8, position.patterns.term_count() + 32);
  const auto keep = [&](Outcome, const Pattern& pattern) {
    parts.patterns.add(pattern.terms, pattern.lies);
    return true;
  };
  Refiner refine(parts.sizes, keep, outcome, &poll);
  for (const Pattern pattern : position.patterns) refine(pattern);
  return normalise(parts, poll);
}

}  // namespace assay
