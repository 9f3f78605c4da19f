#include "tools/assay/tables/table_writers.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/game/names.hpp"
#include "tools/assay/json/values.hpp"
#include "tools/assay/tables/grid.hpp"
#include "tools/assay/wording/wording.hpp"

namespace assay::cli {
namespace {

std::string grid_entry(Reason reason) {
  if (reason == Reason::found) return "yes";
  if (reason == Reason::stopped) return "unknown";
  return fmt::format("no ({})", name(reason));
}

GridRow table_header(const Table& table) {
  const bool with_references = table.references != std::vector<Coins>{0};
  GridRow header{"coins"};
  for (const Coins reference : table.references) {
    for (const Budget budget : table.budgets) {
      header.push_back(counted(budget, "weighing"));
      if (with_references) header.back() += ", " + counted(reference, "reference");
    }
  }
  return header;
}

GridRow table_row(const Table& table, Coins coins) {
  GridRow row{std::to_string(coins)};
  for (const Coins reference : table.references) {
    for (const Budget budget : table.budgets) {
      const Cell* cell = table.find(coins, reference, budget);
      row.push_back(cell != nullptr ? grid_entry(cell->reason) : "");
    }
  }
  return row;
}

std::vector<std::string> table_legend(const Table& table) {
  std::vector<std::string> legend;
  for (std::size_t value = 0; value < kNames<Reason>.size(); ++value) {
    const auto reason = static_cast<Reason>(value);
    if (std::ranges::count(table.cells, reason, &Cell::reason) == 0) continue;
    legend.push_back(fmt::format("{}: {}.", grid_entry(reason), to_text(reason)));
  }
  if (table.cells.size() < table.coins.size() * table.references.size() * table.budgets.size()) {
    legend.emplace_back("blank: the rules leave no case, or the cell belongs to another shard.");
  }
  return legend;
}

}  // namespace

void write_table_csv(std::ostream& out, const Table& table) {
  out << "coins,reference,weighings,verdict,reason\n";
  for (const Cell& cell : table.cells) {
    out << fmt::format("{},{},{},{},{}\n", cell.coins, cell.reference, cell.budget,
                       name(cell.verdict), name(cell.reason));
  }
}

void write_table_json(std::ostream& out, const Table& table) {
  out << opening_json("assay-table") << ",\n  \"rules\": " << family_json(table.rules)
      << ",\n  \"cells\": [";
  for (const Cell& cell : table.cells) {
    out << (&cell == table.cells.data() ? "\n    " : ",\n    ")
        << fmt::format(
               R"({{"coins":{},"reference":{},"weighings":{},"verdict":"{}","reason":"{}"}})",
               cell.coins, cell.reference, cell.budget, name(cell.verdict), name(cell.reason));
  }
  out << "]\n}\n";
}

void write_table_grid(std::ostream& out, const Table& table, Format format) {
  const Grid grid{
      .caption = table.rules.groups.empty() ? describe_family(table.rules) : describe(table.rules),
      .header = table_header(table),
      .rows = table.coins.size(),
      .row = [&](std::size_t row) { return table_row(table, table.coins[row]); },
      .legend = table_legend(table)};
  write_grid(out, grid, format);
}

}  // namespace assay::cli
