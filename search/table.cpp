#include "assay/table.hpp"

#include <algorithm>
#include <tuple>

#include "search/runtime/context.hpp"

namespace assay {
namespace {

template <typename Cells, typename Place, typename PlaceOf>
const auto* cell_at(const Cells& cells, const Place& wanted, const PlaceOf& place_of) {
  const auto cell = std::ranges::lower_bound(cells, wanted, {}, place_of);
  return cell != cells.end() && place_of(*cell) == wanted ? &*cell : nullptr;
}

template <typename AnyTable, typename Make>
void add_each(AnyTable& table, std::size_t each, const WantedPlaces& wanted, const Make& make) {
  table.for_each_place(each,
                       [&](Coins coins, Coins reference, std::size_t which, std::size_t number) {
                         if (wanted && !wanted(number)) return;
                         if (table.may_have_cases(coins, reference))
                           return table.cells.push_back(make(coins, reference, which));
                         ++table.without_cases;
                       });
}

template <typename AnyTable, typename Fill>
void decide_each(Solver& solver, AnyTable& table, const Fill& fill) {
  constexpr Coins kLeftOut = -1;
  in_parallel(solver, table.cells.size(), [&](std::size_t turn) {
    auto& cell = table.cells[turn];
    try {
      fill(cell, table.rules_of(cell.coins, cell.reference));
    } catch (const NoCases&) {
      cell.coins = kLeftOut;
    }
  });
  table.without_cases +=
      std::erase_if(table.cells, [](const auto& cell) { return cell.coins == kLeftOut; });
}

}  // namespace

const Cell* Table::find(Coins suspects, Coins reference, Budget budget) const {
  return cell_at(cells, std::tuple(suspects, reference, budget), [](const Cell& cell) {
    return std::tuple(cell.coins, cell.reference, cell.budget);
  });
}

const LeastCell* LeastTable::find(Coins suspects, Coins reference) const {
  return cell_at(cells, std::tuple(suspects, reference),
                 [](const LeastCell& cell) { return std::tuple(cell.coins, cell.reference); });
}

void add_cells(Table& table, const WantedPlaces& wanted) {
  add_each(table, table.budgets.size(), wanted,
           [&](Coins coins, Coins reference, std::size_t which) {
             return Cell{coins, reference, table.budgets[which]};
           });
}

void add_cells(LeastTable& table, const WantedPlaces& wanted) {
  add_each(table, 1, wanted, [](Coins coins, Coins reference, std::size_t) {
    return LeastCell{coins, reference};
  });
}

void decide_cells(Solver& solver, Table& table, const Decide& decide) {
  decide_each(solver, table, [&](Cell& cell, const Rules& rules) {
    const Solution solution = decide(rules, cell.budget);
    cell.verdict = solution.verdict;
    cell.reason = solution.reason;
  });
}

void decide_cells(Solver& solver, LeastTable& table,
                  const std::function<LeastCell(const Rules&)>& decide) {
  decide_each(solver, table, [&](LeastCell& cell, const Rules& rules) { cell = decide(rules); });
}

Table make_table(Solver& solver, const Rules& rules, const CoinSet& coins, const CoinSet& budgets,
                 const Stop& stop) {
  Table table{{rules, {}, coins.list(), {AmountRange::of({rules.reference, rules.reference})}}};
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
