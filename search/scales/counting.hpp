// The counting bound: cases with different answers end at different leaves.
//
// A scale has at most s readings, so K scales have s^K outcomes. And t fakes in bags of C reach at
// most tC scales, while the others show what they show without a fake. Under lies, pad the strategy
// to s readings on each scale of each round. Then a case with L lies left reaches all the leaves
// within L changes of its own: that is Berlekamp's volume.
#pragma once

#include <vector>

#include "engine/scales/position.hpp"

namespace assay::scales {

class Counting {
 public:
  Counting(const Setup& setup, const Position& position);

  // Whether its cases count. Those that do, in one block, all have different answers.
  bool counts(std::size_t row) const { return counted_.empty() ? all_count_ : counted_[row]; }

  bool all_count() const { return all_count_; }

  Count answers() const { return answers_; }  // of the block with the most
  Count outcomes() const { return outcomes_; }

  // The leaves of a strategy, and those that one case takes. Under a truth there is one leaf, of
  // which something is known only when no round is left.
  Count room(Budget budget) const;
  Count volume(int lies, Budget budget) const;
  Count volume(Budget budget) const;  // of the block with the most

  bool refutes(Budget budget) const;

  // The least budget that it does not refute.
  Budget least() const;

  // For a position that is not settled: the rounds of all cases together, if each took one or,
  // where all count, if they were the leaves of the most even tree.
  Count least_total() const;

 private:
  void choose_rows();
  void count_outcomes();

  const Setup& setup_;
  const Position& position_;
  bool all_count_ = false;
  std::vector<bool> counted_;
  Count answers_ = 0;
  Count readings_ = 0;
  Count outcomes_ = 0;
  bool has_lies_ = false;
};

}  // namespace assay::scales
