// The exact search: can a position be settled within a budget?
#pragma once

#include <optional>

#include "search/driver/round.hpp"
#include "search/games/choices.hpp"
#include "search/games/descent.hpp"
#include "search/games/split.hpp"

namespace assay::games {

class TreeSearch {
 public:
  // The board must be prepared for the budgets that are asked.
  explicit TreeSearch(const Board& board) : board_(board) {}

  // For a position that is not settled. The result is never open.
  Result decide(Position position, Budget budget, const Descent& descent) const;

  // The same without looking it up, for a budget above 0. `first` gets the first test that wins.
  Result try_each_test(Position position, Budget budget, const Descent& above, Test& first) const;

  // The first child that is lost, if any is: one that is as hard as the position itself, or else
  // the first in their order.
  std::optional<Position> lost_child(Position position, std::span<const Branch> children,
                                     Budget budget, const Descent& descent) const;

  // Whether it pays to work out the symmetries of a position.
  bool wants_symmetries(Budget budget, std::size_t choices) const;

  // One process's share, which leaves parts in the store. Returns whether it has found a win.
  bool share(Position position, Budget budget, const Owns& owns, std::size_t parts,
             const Descent& above) const;

 private:
  static Result result_of(std::size_t first_win, std::size_t choices);
  PartStore* parts_of(const Search& search) const;
  std::optional<Result> recalled(Position position, Budget budget, const Context& context) const;

  const Board& board_;
};

}  // namespace assay::games
