// From a way to choose tests to a strategy.
#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <unordered_map>

#include "engine/base/hash.hpp"
#include "search/driver/guide.hpp"
#include "search/games/board.hpp"
#include "search/games/symmetry.hpp"

namespace assay::games {

// Lets a map be asked for a position without a copy of it.
struct ByPosition {
  using is_transparent = void;

  std::size_t operator()(Position position) const {
    std::uint64_t hash = 0;
    for (const State state : position) hash = (hash + state + 1) * 0x9e3779b97f4a7c15;
    return scramble(hash);
  }
  bool operator()(Position one, Position other) const { return std::ranges::equal(one, other); }
};

template <class Value>
using PositionMap = std::unordered_map<States, Value, ByPosition, ByPosition>;

inline States copy_of(Position position) { return {position.begin(), position.end()}; }

// Given a position, its budget and the symmetries of the one above.
using Choose = std::function<Test(Position, Budget, Stabiliser&)>;

// With `any_within`, one strategy serves a position under each budget that it fits.
std::shared_ptr<const Guide> unfold(const Arena& arena, Budget budget, bool any_within,
                                    Stabiliser& symmetries, const Choose& choose);

}  // namespace assay::games
