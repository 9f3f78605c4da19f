#pragma once

#include <cstdint>

#include "assay/solver.hpp"
#include "engine/model/position.hpp"
#include "engine/rules/placement.hpp"

namespace assay {

enum class WeighingVerdict : std::uint8_t {
  works,
  too_large,  // counting rules out one branch
  refuted,    // the search does
  undecided,  // it passes the count, and was not searched to the end
};

struct Judgement {
  WeighingVerdict verdict = WeighingVerdict::undecided;
  Outcome outcome = Outcome::balanced;  // the branch that fails, if one does

  bool operator==(const Judgement&) const = default;
};

// The verdict on one weighing. In a position that is known to be `lost` it is always decided; in
// any other it gets a bounded effort.
Judgement judge_weighing(Solver& solver, const Position& position, const Placement& placement,
                         Budget budget, bool lost);

}  // namespace assay
