#pragma once

#include <span>

#include "engine/model/position.hpp"

namespace assay {

// Walks through the cases of patterns as a tree, in which each level picks one more fake, from
// further on in its class than the last. The visitor has
//
//   bool pick(cls, place_in_class, heavy, below)   which must call below() and return its result
//   bool finish()                                  at each whole case; false ends the walk
template <class Visitor>
class CaseWalk {
 public:
  static void run(const Position& position, Visitor& visitor) {
    for (const Pattern pattern : position.patterns)
      if (!CaseWalk(position, visitor).walk(pattern.terms)) return;
  }

 private:
  CaseWalk(const Position& position, Visitor& visitor) : position_(position), visitor_(visitor) {}

  bool walk(std::span<const Term> terms) {
    return terms.empty() ? visitor_.finish() : pick(terms, terms[0].heavy, terms[0].light, 0);
  }

  bool pick(std::span<const Term> terms, int heavy, int light, Coins from) {
    if (heavy + light == 0) return walk(terms.subspan(1));
    const std::size_t cls = terms[0].cls;
    for (Coins place = from; place + heavy + light <= position_.sizes[cls]; ++place) {
      for (const bool is_heavy : {true, false}) {
        const auto below = [&] {
          return pick(terms, heavy - is_heavy, light - !is_heavy, place + 1);
        };
        if ((is_heavy ? heavy : light) > 0 && !visitor_.pick(cls, place, is_heavy, below))
          return false;
      }
    }
    return true;
  }

  const Position& position_;
  Visitor& visitor_;
};

}  // namespace assay
