// What a test does to a position.
#pragma once

#include <cstdint>
#include <vector>

#include "search/games/arena.hpp"

namespace assay::games {

struct Branch {
  std::uint32_t outcome;  // of no use in a plan
  Position position;
};

// It owns what it returns, until the next call.
class Splitter {
 public:
  explicit Splitter(const Arena& arena) : arena_(arena) {}

  // The block that each outcome leaves, if that is not empty.
  std::span<Branch> all_branches(Block block, Test test);

  // What must be won next. A strategy has each unsettled branch, with the largest first. A plan has
  // one position of them all, or none.
  std::span<const Branch> children(Position position, Test test);

 private:
  template <std::uint32_t kOutcomes>
  std::span<Branch> few_branches(Block block, Test test);

  const Arena& arena_;
  std::vector<std::uint32_t> ends_;
  States states_;
  std::vector<Branch> branches_;
  States gathered_;
  States joined_;
};

}  // namespace assay::games
