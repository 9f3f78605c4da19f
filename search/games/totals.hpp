// The least total: the tests of all cases together, each counted by its weight.
#pragma once

#include <functional>
#include <memory>

#include "search/games/board.hpp"
#include "search/games/descent.hpp"

namespace assay::games {

// A branch and bound, for games in which each cell has one move. A total is kHuge where no strategy
// keeps to the budget.
class Totals {
 public:
  static constexpr std::size_t kAllTests = kMaxNames;

  // Hears of each bound that is proved, with the symmetries that it rests on.
  using Listener = std::function<void(Block, Budget, Count, const std::shared_ptr<const Group>&)>;

  // It looks only at strategies that take one of the `width` likeliest tests in each position.
  Totals(const Board& board, PositionTable& table, std::size_t width, Listener listener = {})
      : board_(board), table_(table), width_(width), listener_(std::move(listener)) {}

  // For a block that is not settled. Exact if it is below `beta`, and else a lower bound.
  Count least(Block block, Budget budget, Count beta, const Descent& above) const;

  // A lower bound, by the counts of each first test.
  Count at_a_glance(Block block, Budget budget) const;

  // The first test that attains the least total, which must be below kHuge.
  Test first_best(Block block, Budget budget, const Descent& above) const;

 private:
  struct Openings;
  struct Bound {
    Count total = 0;
    bool exact = false;
  };

  Openings openings(Block block, Budget budget, Count beta, bool only_the_least) const;
  Count after(Test test, const Openings& openings, Count beta, const Descent& descent) const;
  Bound recalled(Block block, Budget budget) const;
  Count kept(Block block, Budget budget, Bound bound, const std::shared_ptr<const Group>&) const;

  const Board& board_;
  PositionTable& table_;
  std::size_t width_;
  Listener listener_;
};

}  // namespace assay::games
