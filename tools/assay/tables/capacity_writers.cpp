#include "tools/assay/tables/capacity_writers.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tools/assay/json/values.hpp"
#include "tools/assay/tables/grid.hpp"
#include "tools/assay/wording/wording.hpp"

namespace assay::cli {
namespace {

std::string number_or(std::optional<Coins> number, const char* missing) {
  return number ? std::to_string(*number) : missing;
}

void write_capacity_csv(std::ostream& out, const std::vector<Capacity>& rows) {
  out << "weighings,counting_bound,coins,proved,at_most\n";
  for (const Capacity& row : rows) {
    out << fmt::format("{},{},{},{},{}\n", row.budget, number_or(row.counting_bound, ""), row.found,
                       row.proved(), number_or(row.at_most, ""));
  }
}

void write_capacity_json(std::ostream& out, const Rules& rules, const std::vector<Capacity>& rows) {
  out << opening_json("assay-capacity") << ",\n  \"rules\": " << family_json(rules)
      << ",\n  \"reference\": " << rules.reference << ",\n  \"rows\": [";
  for (const Capacity& row : rows) {
    out << (&row == rows.data() ? "\n    " : ",\n    ")
        << fmt::format(
               R"({{"weighings":{},"counting_bound":{},"coins":{},"proved":{},"at_most":{}}})",
               row.budget, number_or(row.counting_bound, "null"), row.found, row.proved(),
               number_or(row.at_most, "null"));
  }
  out << "]\n}\n";
}

std::string most_coins(const Capacity& row) {
  if (row.proved()) return row.found == 0 ? "none" : std::to_string(row.found);
  if (row.at_most) return fmt::format("{}..{}", row.found, *row.at_most);
  return row.found == 0 ? "none found" : fmt::format("at least {}", row.found);
}

Grid capacity_grid(const Rules& rules, const std::vector<Capacity>& rows) {
  Grid grid{.caption = describe_family(rules),
            .header = {"weighings", "counting bound", "most coins", "proved"},
            .rows = rows.size(),
            .row = [&rows](std::size_t line) -> GridRow {
              const Capacity& row = rows[line];
              return {std::to_string(row.budget), number_or(row.counting_bound, "none"),
                      most_coins(row), row.proved() ? "yes" : "no"};
            }};
  if (!rules.groups.empty()) grid.caption += " The last group grows or shrinks with N.";
  if (rules.reference > 0) {
    grid.caption += fmt::format(" At hand: {}.", counted(rules.reference, "extra genuine coin"));
  }
  if (std::ranges::any_of(rows, [](const Capacity& row) { return row.at_most > row.found; })) {
    grid.legend.emplace_back(
        "A..B: A is the most coins found feasible, and every count above B is refuted.");
  }
  if (std::ranges::any_of(rows, [](const Capacity& row) { return !row.at_most; })) {
    grid.legend.emplace_back(
        "Without a bound, only some counts were tried: --coins says how many.");
  }
  return grid;
}

}  // namespace

void write_capacities(std::ostream& out, const Rules& rules, const std::vector<Capacity>& rows,
                      Format format) {
  if (format == Format::csv) return write_capacity_csv(out, rows);
  if (format == Format::json) return write_capacity_json(out, rules, rows);
  write_grid(out, capacity_grid(rules, rows), format);
}

}  // namespace assay::cli
