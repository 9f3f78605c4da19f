// A verdict for each number of coins, of references and of weighings.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "search/solve.hpp"

namespace assay {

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

// The table of `coins` against `budgets`, with the references of `rules`. The cells that `stop`
// ends are unknown. Throws BadInput.
Table make_table(Solver& solver, const Rules& rules, const CoinSet& coins, const CoinSet& budgets,
                 const Stop& stop = {});

// The two steps of that, for a table with its rules and axes set. add_cells() numbers the places so
// that neighbours cost about the same, and keeps those that `wanted` takes, if it is given.
// decide_cells() calls `decide` from the solver's threads.
void add_cells(Table& table, const std::function<bool(std::size_t)>& wanted = {});
void decide_cells(Solver& solver, Table& table, const Decide& decide);

}  // namespace assay
