// The least total of rounds over all cases, by branch and bound.
#pragma once

#include <map>

#include "search/scales/prover.hpp"

namespace assay::scales {

class Totals {
 public:
  explicit Totals(Prover& prover) : prover_(prover) {}

  struct Bounds {
    Count at_least = 0;
    LemmaPtr proof{};  // of that, unless counting shows it
    LemmaPtr best{};   // a strategy that attains it
  };

  // For a heap that is not settled, and can be won. It has a `best` unless `at_least` is past the
  // ceiling.
  const Bounds& least(const Heap& heap, Budget budget, Count ceiling);

 private:
  class Search;

  Prover& prover_;
  std::map<std::pair<Heap, Budget>, Bounds> known_;
  std::size_t depth_ = 0;
};

}  // namespace assay::scales
