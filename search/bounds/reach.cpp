#include "search/bounds/reach.hpp"

#include "search/runtime/ideas.hpp"

namespace assay {

bool out_of_reach(const Position& position, Budget budget) {
  if (position.instrument.pan_limit == kNoPanLimit && !position.instrument.uses) return false;
  if (!supports(Idea::reach, position)) return false;
  for (const Pattern pattern : position.patterns) {
    for (const Term& term : pattern.terms) {
      const bool used_up = position.instrument.uses && position.tags[term.cls].uses == 0;
      if (position.sizes[term.cls] >
          most_within_reach(used_up ? 0 : position.instrument.pan_limit, budget, term.fakes()))
        return true;
    }
  }
  return false;
}

}  // namespace assay
