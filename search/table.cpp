#include "search/table.hpp"

#include <algorithm>
#include <tuple>

#include "search/adaptive/in_parallel.hpp"

namespace assay {

Rules Table::rules_of(const Cell& cell) const {
  Rules own = rules;
  own.coins = cell.coins;
  own.reference = cell.reference;
  return own;
}

const Cell* Table::find(Coins suspects, Coins reference, Budget budget) const {
  const auto place = [](const Cell& cell) {
    return std::tuple(cell.coins, cell.reference, cell.budget);
  };
  const std::tuple wanted(suspects, reference, budget);
  const auto cell = std::ranges::lower_bound(cells, wanted, {}, place);
  return cell != cells.end() && place(*cell) == wanted ? &*cell : nullptr;
}

// Cost depends most on the budget and the coins, so the numbers run along the coins of one budget.
void add_cells(Table& table, const std::function<bool(std::size_t)>& wanted) {
  const Coins recorded = highest_recorded(table.rules.after);
  const std::size_t rows = table.coins.size();
  if (!wanted) table.cells.reserve(rows * table.references.size() * table.budgets.size());
  for (std::size_t row = 0; row < rows; ++row) {
    const Coins coins = table.coins[row];
    std::size_t column = 0;
    for (const Coins reference : table.references) {
      for (const Budget budget : table.budgets) {
        const bool possible = coins >= table.rules.fakes.low && coins + reference >= recorded;
        const std::size_t place = column++ * rows + row;
        if (possible && (!wanted || wanted(place))) {
          table.cells.push_back({coins, reference, budget});
        }
      }
    }
  }
}

void decide_cells(Solver& solver, Table& table, const Decide& decide) {
  constexpr Coins kLeftOut = -1;
  in_parallel(solver, table.cells.size(), [&](std::size_t turn) {
    Cell& cell = table.cells[turn];
    try {
      const Solution solution = decide(table.rules_of(cell), cell.budget);
      cell.verdict = solution.verdict;
      cell.reason = solution.reason;
    } catch (const NoCases&) {
      cell.coins = kLeftOut;
    }
  });
  std::erase_if(table.cells, [](const Cell& cell) { return cell.coins == kLeftOut; });
}

Table make_table(Solver& solver, const Rules& rules, const CoinSet& coins, const CoinSet& budgets,
                 const Stop& stop) {
  Table table{rules, coins.list(), {rules.reference}, {}, {}};
  for (const Coins budget : budgets.list()) {
    validate_budget(budget);
    table.budgets.push_back(static_cast<Budget>(budget));
  }
  add_cells(table);
  decide_cells(solver, table,
               [&](const Rules& own, Budget budget) { return solve(solver, own, budget, stop); });
  return table;
}

}  // namespace assay
