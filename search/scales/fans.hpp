// A bound for one scale that shows numbers, which extends Aigner's for two fakes (Search problems
// on graphs, 1986).
//
// A *fan* is cases that differ only in the place of one fake. In a round they show at most r
// readings in a row, where r is 2 on a spring scale. So a fan has one reading at most with each
// remainder by r. Of the s readings, those with one remainder share out j fans, and by concavity
// they reach the most leaves when they share them evenly. That gives the most leaves that any j
// fans reach.
#pragma once

#include <map>
#include <vector>

#include "search/scales/counting.hpp"

namespace assay::scales {

class Fans {
 public:
  explicit Fans(const Setup& setup);

  // Whether the largest few fans have more cases than they can reach leaves.
  bool refute(const Position& position, const Counting& counting, Budget budget);

 private:
  Count leaves(Count readings, Budget budget, Count fans);

  Count remainders_;  // 0 where the bound does not hold
  std::map<std::pair<Count, Budget>, std::vector<Count>> leaves_;  // by the number of fans
  std::vector<std::pair<Count, Count>> sizes_;
};

}  // namespace assay::scales
