#include "search/bounds/leaves.hpp"

#include <algorithm>

#include "search/runtime/ideas.hpp"

namespace assay {

Count leaves_needed(const Position& position) {
  const auto ballast = std::ranges::count(position.tags, true, &Tag::ballast);
  int most = 0;
  for (const Pattern pattern : position.patterns)
    if (!pattern.terms.empty() && pattern.terms.size() + ballast == position.sizes.size())
      most = std::max(most, std::ranges::min(pattern.terms, {}, &Term::fakes).fakes());
  return most + 1;
}

bool too_few_leaves(const Position& position, Budget budget) {
  return supports(Idea::leaves, position) && leaves_needed(position) > power_of_three(budget) &&
         !settled(position);
}

}  // namespace assay
