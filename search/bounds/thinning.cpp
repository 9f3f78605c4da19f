#include "search/bounds/thinning.hpp"

#include <algorithm>

#include "search/runtime/ideas.hpp"
#include "search/runtime/tuning.hpp"

namespace assay {

std::optional<Thinned> thinned(const Position& position, int effort, const Poll& poll) {
  if (!supports(Idea::thinning, position)) return std::nullopt;
  const Coins most = tuning::coins_kept_by_thinning(effort);
  if (std::ranges::max(position.sizes) < 2 * most) return std::nullopt;

  Position raw = position;
  for (Coins& size : raw.sizes) size = std::min(size, most);
  raw.ballast += position.suspects() - raw.suspects();
  raw.patterns = {};
  for (const Pattern pattern : position.patterns)
    if (raw.cases(pattern) > 0) raw.patterns.add(pattern.terms, pattern.lies);
  return Thinned{raw.sizes, normalise(raw, poll)};
}

}  // namespace assay
