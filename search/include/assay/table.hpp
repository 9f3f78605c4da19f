// For each number of coins and of references: a verdict for each budget, or the least budget.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "assay/amount.hpp"
#include "assay/solve.hpp"

namespace assay {

// The puzzles of a table: one for each number of coins and of references.
struct Puzzles {
  Rules rules{};  // of each, but for `coins`, `reference` and what depends on N
                  // Any weights are those of all `rules.coins`, of which each takes the first.
  Dependence on_n{};
  std::vector<Coins> coins{};  // ascending
  std::vector<AmountRange> references{};

  // Throws NoCases.
  Rules rules_of(Coins suspects, Coins reference) const;

  CoinSet references_of(Coins suspects) const;

  // The references to head columns with: constants, ascending, and then those that depend on N.
  CoinSet constant_columns() const;
  std::vector<Amount> growing_columns() const;
  std::vector<Amount> columns() const;

  // Visits `each` places for each puzzle, ascending by coins and then by reference. Neighbouring
  // numbers go to places that cost about the same.
  using Visit =
      std::function<void(Coins suspects, Coins reference, std::size_t which, std::size_t number)>;
  void for_each_place(std::size_t each, const Visit& visit) const;

  // False where it is plain that the rules leave no case.
  bool may_have_cases(Coins suspects, Coins reference) const;
};

struct Cell {
  Coins coins = 0;
  Coins reference = 0;
  Budget budget = 0;
  Verdict verdict = Verdict::unknown;
  Reason reason = Reason::stopped;
};

struct Table : Puzzles {
  std::vector<Budget> budgets{};  // ascending

  // Ascending by coins, then reference, then budget. Rules that leave no case have no cell.
  std::vector<Cell> cells{};
  std::size_t without_cases = 0;  // how many were left out for that

  // Null when there is no such cell.
  const Cell* find(Coins suspects, Coins reference, Budget budget) const;
};

// What is known of the least budget of one puzzle.
struct LeastCell {
  Coins coins = 0;
  Coins reference = 0;
  std::optional<Budget> counting_bound{};  // nothing if it was stopped before even that
  Budget at_least = 0;
  std::optional<Budget> at_most{};
  bool never = false;  // no budget suffices

  bool proved() const { return never || at_most == at_least; }
};

struct LeastTable : Puzzles {
  std::vector<LeastCell> cells{};  // as in a Table
  std::size_t without_cases = 0;

  const LeastCell* find(Coins suspects, Coins reference) const;
};

// The table of `coins` against `budgets`, with the references of `rules`. The cells that `stop`
// ends are unknown. Throws BadInput.
Table make_table(Solver& solver, const Rules& rules, const CoinSet& coins, const CoinSet& budgets,
                 const Stop& stop = {});

// The two steps of that, for a table with its rules and axes set. add_cells() keeps the places
// whose numbers `wanted` takes, if it is given. decide_cells() calls `decide`, which may throw
// NoCases, from the solver's threads.
using WantedPlaces = std::function<bool(std::size_t)>;
void add_cells(Table& table, const WantedPlaces& wanted = {});
void add_cells(LeastTable& table, const WantedPlaces& wanted = {});
void decide_cells(Solver& solver, Table& table, const Decide& decide);
void decide_cells(Solver& solver, LeastTable& table,
                  const std::function<LeastCell(const Rules&)>& decide);

}  // namespace assay
