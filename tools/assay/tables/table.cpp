#include "tools/assay/tables/table.hpp"

#include <algorithm>
#include <tuple>

namespace assay::cli {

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

}  // namespace assay::cli
