#pragma once

#include <array>
#include <cstdint>

#include <vector>

#include "engine/rules/placement.hpp"

namespace assay {

// A whole strategy for a position without lies, down to single cases. Its suspects are numbered
// from 0, class by class. Ballast, which by then includes the suspects that have been cleared,
// makes up the shorter pan.
struct CoinTree {
  static constexpr int kLeaf = -1;  // at most one case is left

  struct Fork {
    std::vector<std::uint16_t> left;
    std::vector<std::uint16_t> right;
    std::array<int, 3> next{kLeaf, kLeaf, kLeaf};  // by outcome: an index into `forks`
  };

  std::vector<Fork> forks;  // the first is the root
};

}  // namespace assay
