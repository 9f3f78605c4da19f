#pragma once

#include <memory>
#include <optional>
#include <string>

#include "assay/solve.hpp"
#include "search/game.hpp"

namespace assay::formats {

// The mean number of weighings, as a fraction that is not reduced.
struct Average {
  Count total = 0;
  Count cases = 0;
  bool of_all = false;  // as in a LeastAverage
};

// All that `solve` has to tell about one puzzle.
struct SolveReport {
  Rules rules{};
  Solution solution{};
  bool least = false;  // whether the search was for the least budget
  bool budget_given = false;
  std::optional<Average> average{};
  std::string history{};       // what the records prove
  std::string lesson{};        // how a classic method works
  std::optional<Node> root{};  // the search leaves this empty, until its strategy is to be shown
  bool whole = false;          // as in a Presentation

  // A listed game has these in place of `rules` and `root`.
  std::optional<games::Puzzle> game{};
  std::shared_ptr<games::Posed> posed{};  // unless it was stopped before that
  std::optional<games::LeastTotal> least_total{};
  std::optional<games::Node> game_root{};

  void hide_strategy() { root.reset(), game_root.reset(); }

  // The solution whose strategy `root` is.
  const Solution& shown() const { return solution.best ? *solution.best : solution; }
};

}  // namespace assay::formats
