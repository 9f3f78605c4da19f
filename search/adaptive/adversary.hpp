// The side that chooses the outcomes.
#pragma once

#include <array>
#include <optional>

#include "engine/model/split.hpp"
#include "search/adaptive/solver.hpp"
#include "search/bounds/thinning.hpp"

namespace assay {

// The three branches of one weighing.
class Branches {
 public:
  // `budget` includes this weighing.
  Branches(const Position& position, const Placement& placement, Budget budget, const Stop& stop);

  Branch& operator[](Outcome outcome) { return branches_[index(outcome)]; }
  const Branch& operator[](Outcome outcome) const { return branches_[index(outcome)]; }

  std::array<Count, 3> cases() const;

  // Whether one of them is the position itself, so that the weighing tells nothing.
  bool idle() const { return idle_; }

  // One that counting rules out.
  std::optional<Outcome> too_large() const;

  // One that is lost; the position must be lost. They take turns with growing effort, so that a
  // hard one never hides an easy one.
  Outcome lost(Solver& solver, const Stop& stop) const;

 private:
  std::array<Branch, 3> branches_;
  Budget budget_left_;
  bool idle_ = false;
};

// The thinned position by which the solver refutes a lost one, if that is how it does.
std::optional<Thinned> lost_part(Solver& solver, const Position& position, Budget budget,
                                 const Stop& stop);

}  // namespace assay
