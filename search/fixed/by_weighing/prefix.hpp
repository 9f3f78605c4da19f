// What the first weighings of a plan leave to the rest.
//
// Each sequence of outcomes leads to a position of its own, a branch, and the next weighing has to
// serve them all. So the branches share their classes, here called lots: coins that began in one
// class and have been on the same side every time.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "engine/model/knowledge.hpp"
#include "search/runtime/attempts.hpp"

namespace assay::fixed {

struct Prefix {
  explicit Prefix(const Position& start);

  std::vector<Coins> sizes;         // of the lots; each holds a fake in some branch
  std::vector<std::size_t> origin;  // by lot: its part(lot, side) in the prefix before
  std::vector<Patterns> branches;   // only those that are not settled
  Coins ballast = 0;                // with the suspects that no such branch has a fake among
  Goal goal = Goal::full;
  Coins most_blamed = 0;  // under Goal::genuine: the suspects that a settled branch may keep
  Coins pan_limit = kNoPanLimit;

  bool settled() const { return branches.empty(); }
};

// The sizes of the parts that `placement` cuts the lots into, by part(lot, side).
std::vector<Coins> part_sizes(const Prefix& prefix, const Placement& placement);

// The prefix after one more weighing. Throws PositionTooLarge.
Prefix advance(const Prefix& prefix, const Placement& placement, StepMeter& meter);

// The plan that makes `placements` one after the other, each on the lots of its prefix.
Plan plan_of(const Knowledge& start, std::span<const Placement> placements);

}  // namespace assay::fixed
