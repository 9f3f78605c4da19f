// Lower bounds on the weighings that all cases take together. A strategy is a ternary tree with a
// leaf or more for each answer, and no such tree beats Huffman's.
#pragma once

#include <map>

#include "engine/model/position.hpp"
#include "search/moves/outcome_counter.hpp"
#include "search/runtime/settings.hpp"

namespace assay::average {

// The least sum of depths of `leaves` leaves.
Count huffman_total(Count leaves);

// The least sum of weight times depth, given how many leaves have each weight.
Count huffman_total(std::map<Count, Count> leaves_by_weight);

// The least sum of depths of `pairs` pairs of leaves and `central` more cases, in a tree that is
// its own mirror image. Those cases share the all-balanced leaf.
Count mirrored_total(Count pairs, Count central);

class TotalBound {
 public:
  // `position` has no lies.
  explicit TotalBound(const Position& position, const Settings& settings = kDefaultSettings);

  Count total() const { return total_; }

  // For a first weighing with these cases on its outcomes, whatever else it does.
  Count total_after(const OutcomeCounts& loads) const;

  // The same when the outcomes have at least these cases, of `cases` in all.
  Count total_after_at_least(OutcomeCounts loads, Count cases) const;
  bool bounds_boxes() const { return all_differ_; }  // whether that can exceed total()

 private:
  Count total_of(Count cases, bool all_balanced) const;

  bool all_differ_ = false;          // each case needs a leaf of its own
  bool tilts_part_all_ = false;      // after a tilt, each case needs a leaf of its own
  bool mirrored_ = false;            // the mirror of each case is a case
  bool pair_shares_a_leaf_ = false;  // when mirrored: a mirror pair has one answer
  Count total_ = 0;
};

}  // namespace assay::average
