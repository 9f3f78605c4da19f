// The tests that are worth trying in a position, with the most even first.
//
// Their order is a function of the position and the budget, and a test is passed over only if it
// loses or comes after one that is as good. So the first that wins is always the same, whatever the
// table holds and whichever symmetries are known.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "search/games/board.hpp"
#include "search/games/symmetry.hpp"

namespace assay::games {

class Choices {
 public:
  // It leaves out each test that has a branch beyond the counting bounds.
  Choices(const Board& board, Position position, Budget budget);

  std::size_t size() const { return ranked_.size(); }
  Test operator[](std::size_t rank) const { return ranked_[rank].second; }

  // The first is often all that is needed, so only that is in its place until this is called. It
  // drops those that have been ruled out, and keeps the first test of each orbit.
  void rank_the_rest(const Group* group);

  // Some test has led to `child`, which is lost. So is each test that keeps it together.
  void rule_out(Position child);
  bool ruled_out(std::size_t rank) const { return !marks_.empty() && marks_[(*this)[rank]] != 0; }

  // Unsettled states that some test of any winning plan must divide, if the order of the tests does
  // not matter. That one may as well come first, so no other is listed.
  Block core() const { return core_; }

 private:
  void choose_a_core(Position position);
  void rate(Block block, Budget budget, bool first);

  const Board& board_;
  States core_;
  std::vector<std::pair<Count, Test>> ranked_;
  std::vector<std::uint8_t> marks_;
};

}  // namespace assay::games
