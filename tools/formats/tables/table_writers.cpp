#include "tools/formats/tables/table_writers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "assay/answer.hpp"
#include "tools/formats/json/values.hpp"
#include "tools/formats/tables/grid.hpp"
#include "tools/formats/tables/headings.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

std::string grid_entry(Reason reason) {
  if (reason == Reason::found) return "yes";
  if (reason == Reason::stopped) return "unknown";
  return fmt::format("no ({})", name(reason));
}

GridRow table_header(const Table& table, const std::vector<Amount>& columns) {
  GridRow header{"coins"};
  for (const Amount column : columns) {
    for (const Budget budget : table.budgets) {
      header.push_back(with_detail(counted(budget, weighing_noun(table.rules)),
                                   references_heading(table, column)));
    }
  }
  return header;
}

GridRow table_row(const Table& table, const std::vector<Amount>& columns, Coins coins) {
  GridRow row{std::to_string(coins)};
  for (const Amount column : columns) {
    for (const Budget budget : table.budgets) {
      const Cell* cell = table.find(coins, column.at(coins), budget);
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
  out << opening_json("assay-table") << ",\n  \"rules\": " << family_json(table.rules, table.on_n)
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
  const std::vector<Amount> columns = table.columns();
  const Grid grid{
      .caption = caption_of(table),
      .header = table_header(table, columns),
      .rows = table.coins.size(),
      .row = [&](std::size_t row) { return table_row(table, columns, table.coins[row]); },
      .legend = table_legend(table)};
  write_grid(out, grid, format);
}

}  // namespace assay::formats
