// Lower bounds on the total of a block, from its labels and their weights alone.
//
// Where answers count, take for each label the nearest leaf that it reaches. Those leaves differ,
// so their depths are the lengths of a prefix code, and no such code beats Huffman's. Where only an
// exit wins, at most capacity(d) labels are done after d tests, and all others take one test more.
#pragma once

#include <vector>

#include "search/games/capacity.hpp"

namespace assay::games {

class Floors {
 public:
  // Unless they are `wanted`, each case is only known to take one test.
  Floors(const Reach& reach, Count most_labels, bool wanted);

  // For so many labels of weight 1.
  Count of(Count labels) const { return floors_[labels]; }

  // At most the sum of of() over `branches` counts that add up to `labels`.
  Count of_any_split(Count labels, Count branches) const {
    return std::max(slope_ * labels, offset_ * branches) - offset_ * branches;
  }

  // For a block that is not settled.
  Count of(const Arena& arena, Block block) const;

 private:
  Count huffman(std::vector<Count>& ascending) const;
  Count by_levels(const std::vector<Count>& ascending) const;

  Reach reach_;
  bool wanted_;
  std::vector<Count> floors_;
  Count slope_ = 0;  // of a line below `floors_`, which touches it near the size of an even split
  Count offset_ = 0;
};

}  // namespace assay::games
