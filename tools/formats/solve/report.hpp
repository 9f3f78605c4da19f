#pragma once

#include <memory>
#include <optional>
#include <string>

#include "assay/solve.hpp"
#include "search/game.hpp"
#include "tools/formats/named/place.hpp"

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
  bool whole = false;          // these two as in a Presentation
  bool blank = false;

  PlacePtr place{};  // in place of `root`, where the strategy goes by name

  // A listed game has these in place of `rules`.
  std::optional<games::Puzzle> game{};
  std::shared_ptr<games::Posed> posed{};  // unless it was stopped before that
  std::optional<games::LeastTotal> least_total{};

  void hide_strategy() { root.reset(), place.reset(); }

  // The solution whose strategy `root` is.
  const Solution& shown() const { return solution.best ? *solution.best : solution; }
};

}  // namespace assay::formats
