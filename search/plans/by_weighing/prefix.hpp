// What the first weighings of a plan leave to the rest.
//
// Each sequence of outcomes leads to a position of its own, a branch, and the next weighing has to
// serve them all. So the branches share their classes, here called lots: coins that began in one
// class and have been on the same side every time.
#pragma once

#include <cstddef>
#include <numeric>
#include <span>
#include <vector>

#include "engine/model/knowledge.hpp"
#include "engine/model/position.hpp"
#include "search/runtime/step_meter.hpp"

namespace assay::plans {

struct Prefix {
  static Prefix empty(const Position& start);

  Game game;                   // as if all lots were suspects
  PanRule pans;                // its ballast has the suspects that no branch has a fake among
  std::vector<Coins> sizes{};  // of the lots; each holds a fake in some branch
  std::vector<std::size_t> origin{};  // by lot: its part(lot, side) in the prefix before
  std::vector<Patterns> branches{};   // only those that are not settled
  std::vector<Tag> tags{};            // by lot, if the game has them. Ballast then stays in lots.

  bool settled() const { return branches.empty(); }
  Coins coins() const { return std::reduce(sizes.begin(), sizes.end()); }  // in the lots
  Coins suspects() const { return suspects_among(sizes, tags); }

  // Where genuine coins are wanted: the suspects that a settled branch may keep.
  Coins most_blamed() const { return suspects() - game.wanted; }
};

// The prefix after one more weighing. Throws PositionTooLarge.
Prefix advance(const Prefix& prefix, const Placement& placement, StepMeter& meter);

// The prefix after the weighings `made`.
Prefix prefix_of(const Knowledge& start, const Plan& made);

// The plan that goes on from those with `placements`, each on the lots of its prefix.
Plan plan_of(const Knowledge& start, std::span<const Placement> placements, const Plan& made = {});

}  // namespace assay::plans
