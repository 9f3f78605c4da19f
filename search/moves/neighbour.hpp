// The plainest local search for a weighing, for measures that know nothing of slopes.
#pragma once

#include <span>
#include <utility>

#include "engine/model/position.hpp"
#include "search/runtime/random.hpp"

namespace assay {

// Moves a few coins, or now and then many, between the pans and the table, and then others to even
// the pans. Returns whether the result is legal.
bool move_to_neighbour(std::span<const Coins> sizes, PanRule rule, Placement& placement,
                       Random& random);

// Walks from empty pans, whose rank is `worst`, to neighbours that rank no higher. It ends after
// `patience` tries without gain, or when `go_on`, which is asked before each try, says so.
template <class Rank, class RankOf, class GoOn>
std::pair<Rank, Placement> walk_downhill(std::span<const Coins> sizes, PanRule rule, Random& random,
                                         Count patience, Rank worst, const RankOf& rank_of,
                                         const GoOn& go_on) {
  std::pair best{worst, Placement(sizes.size())};
  for (Count idle = 0; idle < patience && go_on(best.first); ++idle) {
    Placement next = best.second;
    if (!move_to_neighbour(sizes, rule, next, random)) continue;
    const Rank rank = rank_of(next);
    if (rank < best.first) idle = 0;
    if (rank <= best.first) best = {rank, std::move(next)};
  }
  return best;
}

}  // namespace assay
