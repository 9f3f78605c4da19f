#pragma once

#include <algorithm>
#include <cstddef>

#include "search/games/symmetry.hpp"
#include "search/runtime/context.hpp"
#include "search/runtime/tuning.hpp"

namespace assay::games {

// What a search hands down to a position.
struct Descent {
  const Context& context;
  Stabiliser& symmetries;  // of the position above
  std::size_t pieces = 1;  // about how many like it there are

  // As Context::find_first, from `begin`. Only the top of the tree is cut into pieces.
  template <class Try>
  std::size_t find_first(std::size_t begin, std::size_t end, bool worth_threads,
                         const Try& passes) const {
    if (!worth_threads || pieces > tuning::kGamePieces) {
      while (begin < end && !passes(begin, *this)) ++begin;
      return begin;
    }
    return begin + context.find_first(end - begin, true, [&](std::size_t at, const Context& piece) {
      return passes(begin + at, Descent{piece, symmetries, pieces * (end - begin)});
    });
  }
};

}  // namespace assay::games
