// Applies the bound of three_sets.hpp to a position, or to the outcomes of its weighings.
#pragma once

#include <optional>

#include "search/bounds/three_sets/fake_triples.hpp"

namespace assay {

// For one thread. It refutes nothing unless the goal is genuine.
class LastWeighingBound {
 public:
  // `position` must outlive it.
  explicit LastWeighingBound(const Position& position);

  // True only when one weighing cannot settle the position.
  bool refutes_position();

  // True only when `placement` has an outcome that one more weighing cannot settle.
  bool refutes(const Placement& placement);

 private:
  const Position& position_;
  std::optional<three_sets::FakeTriples> triples_;
  std::array<Outcome, 3> outcomes_ = kOutcomes;  // the last to refute comes first
};

}  // namespace assay
