#include "tools/formats/tables/least_writers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tools/formats/json/values.hpp"
#include "tools/formats/tables/grid.hpp"
#include "tools/formats/tables/headings.hpp"
#include "tools/formats/tables/sequence.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

// `pattern` takes the coins, the reference, both ends, the counting bound, and whether it is
// proved.
std::string least_record(std::string_view pattern, const LeastCell& cell, const char* missing,
                         const char* never) {
  const auto end = [&](std::optional<Budget> budget) {
    return cell.never ? never : number_or(budget, missing);
  };
  return fmt::format(fmt::runtime(pattern), cell.coins, cell.reference, end(cell.at_least),
                     end(cell.at_most), number_or(cell.counting_bound, missing), cell.proved());
}

void write_least_csv(std::ostream& out, const LeastTable& table) {
  out << "coins,reference,at_least,at_most,counting_bound,proved\n";
  for (const LeastCell& cell : table.cells)
    out << least_record("{},{},{},{},{},{}\n", cell, "", "never");
}

void write_least_json(std::ostream& out, const LeastTable& table) {
  out << opening_json("assay-least-budgets")
      << ",\n  \"rules\": " << family_json(table.rules, table.on_n) << ",\n  \"rows\": [";
  for (const LeastCell& cell : table.cells) {
    out << (&cell == table.cells.data() ? "\n    " : ",\n    ")
        << least_record(
               R"({{"coins":{},"reference":{},"at_least":{},"at_most":{},"counting_bound":{},"proved":{}}})",
               cell, "null", R"("never")");
  }
  out << "]\n}\n";
}

std::string least_entry(const LeastCell& cell) {
  if (cell.proved()) return cell.never ? "never" : std::to_string(cell.at_least);
  if (cell.at_most) return fmt::format("{}..{}", cell.at_least, *cell.at_most);
  return cell.at_least == 0 ? "unknown" : fmt::format("at least {}", cell.at_least);
}

std::string least_label(const LeastTable& table) {
  return fmt::format("least {}{}", table.rules.after.empty() ? "" : "further ",
                     table.rules.scales > 1 ? "rounds" : "weighings");
}

bool all_proved(const LeastTable& table) {
  return std::ranges::all_of(table.cells, &LeastCell::proved);
}

// References only even the pans, so all columns have one counting bound.
Grid least_grid(const LeastTable& table) {
  const std::vector<Amount> columns = table.columns();
  Grid grid{.caption = caption_of(table),
            .header = {"coins", "counting bound"},
            .rows = table.coins.size(),
            .row = [&table, columns](std::size_t line) {
              const Coins coins = table.coins[line];
              GridRow row{std::to_string(coins), ""};
              for (const Amount column : columns) {
                const LeastCell* cell = table.find(coins, column.at(coins));
                row.push_back(cell != nullptr ? least_entry(*cell) : "");
                if (cell != nullptr && (cell->counting_bound || row[1].empty()))
                  row[1] = number_or(cell->counting_bound, "unknown");
              }
              return row;
            }};
  for (const Amount column : columns)
    grid.header.push_back(with_detail(least_label(table), references_heading(table, column)));
  if (std::ranges::any_of(table.cells, &LeastCell::never)) {
    grid.legend.push_back(fmt::format("never: {}.", table.rules.uses
                                                        ? "no number of weighings suffices"
                                                        : to_text(Reason::inseparable)));
  }
  if (!all_proved(table)) {
    grid.legend.push_back(cut_short_line());
    grid.legend.emplace_back(
        "A..B: fewer than A weighings are refuted, and a strategy in B was found.");
  }
  return grid;
}

Plot least_plot(const LeastTable& table) {
  Plot plot{caption_of(table), "coins", least_label(table)};
  for (const Amount column : table.columns()) {
    Sequence& sequence = plot.sequences.emplace_back(Sequence{references_heading(table, column)});
    for (const Coins coins : table.coins) {
      const LeastCell* cell = table.find(coins, column.at(coins));
      if (cell == nullptr) continue;
      sequence.values.push_back(
          {coins, cell->counting_bound, cell->at_least, cell->at_most, cell->never});
    }
  }
  if (!all_proved(table)) plot.footnote = cut_short_line();
  return plot;
}

}  // namespace

void write_least_budgets(std::ostream& out, const LeastTable& table, Format format) {
  if (format == Format::csv) return write_least_csv(out, table);
  if (format == Format::json) return write_least_json(out, table);
  if (format == Format::svg) return write_plot(out, least_plot(table));
  if (format == Format::bfile) return write_bfile(out, least_plot(table).sequences.at(0));
  write_grid(out, least_grid(table), format);
}

}  // namespace assay::formats
