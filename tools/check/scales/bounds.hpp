// What the number of cases rules out. docs/scales-proofs.md says why each bound holds.
#pragma once

#include <unordered_map>
#include <vector>

#include "tools/check/read/verdict.hpp"
#include "tools/check/scales/position.hpp"

namespace assay::check::scales {

class Bounds {
 public:
  Bounds(const Rules& rules, const Classes& classes, const std::vector<Block>& blocks);

  bool refute(int budget) const;

  // Of one block that is not settled: the least sum of the rounds that its cases take.
  Count least_total() const;

  // For each block, rows whose cases all have different answers.
  const std::vector<std::vector<const Row*>>& counted() const { return counted_; }

  Count leaves(Budget budget) const;         // of any strategy
  Count volume(int lies, int budget) const;  // the leaves that one case takes

 private:
  void count_outcomes();
  bool fans_refute(const std::vector<const Row*>& rows, int budget) const;

  const Rules& rules_;
  const Classes& classes_;
  const std::vector<Block>& blocks_;
  std::vector<std::vector<const Row*>> counted_;
  Count readings_ = 2;  // of a scale
  Count outcomes_ = 0;  // of a round
  bool has_lies_ = false;
};

// The leaves that the branches of a round need, as its classes are placed one by one.
class Tally {
 public:
  // `budget` is what the round leaves.
  Tally(const Rules& rules, const Classes& classes, const Bounds& bounds, Budget budget);

  // Adds the cases whose last class this is. Returns whether each branch has room for them.
  bool add(std::size_t cls, const Round& round);

  std::size_t mark() const { return trail_.size(); }
  void undo(std::size_t mark);

  Count room() const { return room_; }
  const std::unordered_map<Code, Count>& sums() const {
    return branches_[0].own;
  }  // of the first block

 private:
  struct Branches {
    std::unordered_map<Code, Count> own;
    Count shared = 0;  // which lies bring to each
  };

  Count raise(Count& sum, Count more);

  const Rules& rules_;
  const Classes& classes_;
  Count room_;
  std::vector<Count> volumes_;  // by lies
  std::vector<std::vector<std::pair<std::size_t, const Row*>>>
      rows_;  // with their blocks, by last class
  std::vector<Branches> branches_;
  std::vector<std::pair<Count*, Count>> trail_;
  Spread spread_{rules_};
};

}  // namespace assay::check::scales
