// The counting bound on the branches of a round, as its classes are placed one by one.
#pragma once

#include <vector>

#include "engine/scales/spread.hpp"
#include "search/runtime/step_meter.hpp"
#include "search/scales/counting.hpp"
#include "search/scales/sums.hpp"

namespace assay::scales {

class Tally {
 public:
  // `budget` is what is left after the round. Unless it is `wanted`, everything fits.
  Tally(const Setup& setup, const Position& position, Budget budget, bool wanted);

  // Adds the cases that are complete once `cls` is placed. Returns whether each branch still fits.
  bool add(std::size_t cls, const Placement& placement, StepMeter& meter);

  std::size_t mark() const { return trail_.size(); }
  void undo(std::size_t mark) {
    for (; trail_.size() > mark; trail_.pop_back())
      sums_.entries[trail_.back().first].sum = trail_.back().second;
  }

 private:
  Count raise(std::uint32_t block, Code outcome, Count volume);
  bool lies_fit();

  const Setup& setup_;
  const Position& position_;
  Count room_;
  std::vector<Count> own_;            // by lies left: what a case takes in its true branch, beyond
  std::vector<Count> lied_;           // what it takes in every branch
  std::vector<std::uint32_t> rows_;   // that count, by their last class
  std::vector<std::uint32_t> first_;  // of those, for each class
  Spreader<Count> spread_;
  Sums<Count> sums_;
  std::vector<std::pair<std::uint32_t, Count>> trail_;
};

}  // namespace assay::scales
