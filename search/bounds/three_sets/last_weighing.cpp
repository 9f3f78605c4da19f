#include "search/bounds/three_sets/last_weighing.hpp"

#include <algorithm>
#include <numeric>

#include "search/bounds/three_sets/three_sets.hpp"
#include "search/runtime/ideas.hpp"

namespace assay {
namespace three_sets {
namespace {

bool can_be_bounded(const Position& position) {
  if (!supports(Idea::three_sets, position) || position.sizes.size() > kMaxParts) return false;
  for (const Pattern pattern : position.patterns)
    if (pattern.fakes() > FakeTriples::kMaxFakes) return false;
  return true;
}

}  // namespace
}  // namespace three_sets

LastWeighingBound::LastWeighingBound(const Position& position) : position_(position) {
  if (three_sets::can_be_bounded(position)) triples_.emplace(position);
}

// Empty pans balance, and leave the position as it is. A lie about them only leaves fewer cases.
bool LastWeighingBound::refutes_position() { return refutes(Placement(position_.sizes.size())); }

bool LastWeighingBound::refutes(const Placement& placement) {
  if (!triples_ || !triples_->place(placement)) return false;
  const Coins most_blamed = position_.suspects() - position_.wanted;
  for (Outcome& outcome : outcomes_) {
    const three_sets::Suspects left = triples_->suspects(outcome);
    const Coins blamed = std::reduce(left.sizes.begin(), left.sizes.end());
    if (three_sets::may_have_three_sets(left, blamed - most_blamed)) continue;
    std::swap(outcome, outcomes_.front());
    return true;
  }
  return false;
}

}  // namespace assay
