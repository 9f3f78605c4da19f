#include "search/bounds/reach.hpp"

#include "search/runtime/ideas.hpp"

namespace assay {

bool out_of_reach(const Position& position, Budget budget) {
  if (position.pan_limit == kNoPanLimit || !supports(Idea::reach, position)) return false;
  for (const Pattern pattern : position.patterns)
    for (const Term& term : pattern.terms)
      if (position.sizes[term.cls] > most_within_reach(position.pan_limit, budget, term.fakes()))
        return true;
  return false;
}

}  // namespace assay
