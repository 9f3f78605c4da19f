// The counting bound of the branches that a weighing leads to, kept up while it is put together.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "search/plans/by_weighing/prefix.hpp"

namespace assay::plans {

// Each answer of a branch takes up the outcome sequences within its lies of the true one, and no
// two answers can share a sequence. Where genuine coins are wanted the load is the coins that a
// branch blames, which is bounded only after the last weighing. When no weighing is left, fitting
// means being settled.
class BranchLoads {
 public:
  // `budget` is what is left after the weighing. Unless `bounded`, everything fits.
  BranchLoads(const Prefix& prefix, Budget budget, bool bounded);

  // Adds a pattern over `parts` to a branch; false when it no longer fits.
  bool add(std::size_t branch, const Pattern& pattern, std::span<const Coins> parts,
           StepMeter& meter) {
    meter.spend(1 + pattern.terms.size() / 2);
    if (shares_) return add_shared(branch, pattern, parts, meter);
    return raise(branch, multiply(cases_of(parts, pattern.terms), sequences_[pattern.lies]), false);
  }

  std::size_t mark() const { return trail_.size(); }
  void undo(std::size_t mark);

 private:
  // Something that several patterns may have in common, and that weighs only once.
  struct Common {
    std::uint64_t key;
    Count weight;
  };

  struct Change {
    std::uint32_t branch;
    bool shared;
    Count load_before;
  };

  bool add_shared(std::size_t branch, const Pattern& pattern, std::span<const Coins> parts,
                  StepMeter& meter);
  bool add_once(std::size_t branch, Common common);

  bool raise(std::size_t branch, Count weight, bool shared) {
    trail_.push_back({static_cast<std::uint32_t>(branch), shared, loads_[branch]});
    loads_[branch] = assay::add(loads_[branch], weight);
    return loads_[branch] <= room_;
  }

  Game game_;
  AnswerForm form_;
  bool shares_ = false;  // whether two patterns may have an answer in common
  Count room_ = kHuge;
  std::vector<Count> sequences_;  // by lies left
  std::vector<Count> loads_;      // one for each outcome of each branch of the prefix
  std::vector<std::vector<Common>> commons_;
  std::vector<Change> trail_;
};

}  // namespace assay::plans
