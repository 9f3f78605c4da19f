// A feasibility table, as its writers see it.
#pragma once

#include <vector>

#include "search/solve.hpp"

namespace assay::cli {

struct Cell {
  Coins coins = 0;
  Coins reference = 0;
  Budget budget = 0;
  Verdict verdict = Verdict::unknown;
  Reason reason = Reason::stopped;
};

struct Table {
  Rules rules;  // of every cell, but for `coins` and `reference`

  // The axes, each ascending.
  std::vector<Coins> coins;
  std::vector<Coins> references;
  std::vector<Budget> budgets;

  // Ascending by coins, then reference, then budget. Rules that leave no case have no cell.
  std::vector<Cell> cells;

  Rules rules_of(const Cell& cell) const;

  // Null when there is no such cell.
  const Cell* find(Coins suspects, Coins reference, Budget budget) const;
};

}  // namespace assay::cli
