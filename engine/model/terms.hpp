// The terms of a pattern, with the directions of their fakes changed.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "engine/model/position.hpp"

namespace assay {

// Every direction flipped.
inline std::vector<Term> mirrored_terms(const Pattern& pattern) {
  std::vector<Term> terms(pattern.terms.begin(), pattern.terms.end());
  for (Term& term : terms) std::swap(term.heavy, term.light);
  return terms;
}

// Every fake made light. Patterns that are then equal cover the same sets of coins.
inline std::vector<Term> undirected_terms(const Pattern& pattern) {
  std::vector<Term> terms(pattern.terms.begin(), pattern.terms.end());
  for (Term& term : terms) term = term_of(term.cls, 0, term.fakes());
  return terms;
}

}  // namespace assay
