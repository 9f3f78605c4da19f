#include "tools/formats/tables/capacity_writers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tools/formats/json/values.hpp"
#include "tools/formats/tables/grid.hpp"
#include "tools/formats/tables/headings.hpp"
#include "tools/formats/tables/sequence.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

void write_capacity_csv(std::ostream& out, const std::vector<Capacity>& rows) {
  out << "weighings,counting_bound,coins,proved,at_most\n";
  for (const Capacity& row : rows) {
    out << fmt::format("{},{},{},{},{}\n", row.budget, number_or(row.counting_bound, ""), row.found,
                       row.proved(), number_or(row.at_most, ""));
  }
}

void write_capacity_json(std::ostream& out, const Capacities& capacities) {
  const auto& [rules, on_n, counts, rows] = capacities;
  out << opening_json("assay-capacity") << ",\n  \"rules\": " << family_json(rules, on_n)
      << ",\n  \"reference\": " << amount_json(on_n.reference_of(rules)) << ",\n  \"rows\": [";
  for (const Capacity& row : rows) {
    out << (&row == rows.data() ? "\n    " : ",\n    ")
        << fmt::format(
               R"({{"weighings":{},"counting_bound":{},"coins":{},"proved":{},"at_most":{}}})",
               row.budget, number_or(row.counting_bound, "null"), row.found, row.proved(),
               number_or(row.at_most, "null"));
  }
  out << "]\n}\n";
}

std::string most_coins(const Capacity& row, std::optional<Range> counts) {
  if (row.proved()) return row.found == 0 ? "none" : std::to_string(row.found);
  if (row.found == 0 && counts && counts->low > 1)
    return fmt::format("none found in {}..{}", counts->low, counts->high);
  if (row.at_most) return fmt::format("{}..{}", row.found, *row.at_most);
  return row.found == 0 ? "none found" : fmt::format("at least {}", row.found);
}

bool cut_short(const Capacities& capacities) {
  return std::ranges::any_of(capacities.rows,
                             [](const Capacity& row) { return row.stop_cause && !row.proved(); });
}

std::string budget_label(const Capacities& capacities) {
  return fmt::format("{}s", weighing_noun(capacities.rules));
}

Grid capacity_grid(const Capacities& capacities) {
  const std::vector<Capacity>& rows = capacities.rows;
  Grid grid{.caption = caption_of(capacities),
            .header = {budget_label(capacities), "counting bound", "most coins", "proved"},
            .rows = rows.size(),
            .row = [&](std::size_t line) -> GridRow {
              const Capacity& row = capacities.rows[line];
              return {std::to_string(row.budget),
                      number_or(row.counting_bound,
                                row.stop_cause && row.found == 0 ? "unknown" : "none"),
                      most_coins(row, capacities.counts), row.proved() ? "yes" : "no"};
            },
            .legend = {
                "Fewer coins than the most need not be feasible: assay table decides each count."}};
  const auto is_interval = [&](const Capacity& row) {
    return row.at_most > row.found && !most_coins(row, capacities.counts).starts_with("none");
  };
  if (std::ranges::any_of(rows, is_interval)) {
    grid.legend.emplace_back(
        "A..B: A is the most coins found feasible, and every count above B is refuted.");
  }
  if (std::ranges::any_of(rows, [](const Capacity& row) { return !row.at_most; })) {
    grid.legend.emplace_back(
        "Without a bound, only some counts were tried: --coins says how many.");
  }
  if (cut_short(capacities)) grid.legend.push_back(cut_short_line());
  return grid;
}

Plot capacity_plot(const Capacities& capacities) {
  Plot plot{caption_of(capacities), budget_label(capacities), "most coins", {Sequence{}}};
  for (const Capacity& row : capacities.rows) {
    plot.sequences[0].values.push_back({row.budget, row.counting_bound, row.found, row.at_most});
  }
  if (cut_short(capacities)) plot.footnote = cut_short_line();
  return plot;
}

}  // namespace

std::string caption_of(const Capacities& capacities) {
  std::string caption = describe_family(capacities.rules, capacities.on_n);
  if (!capacities.rules.groups.empty()) caption += " The last group grows or shrinks with N.";
  if (const Amount reference = capacities.on_n.reference_of(capacities.rules);
      reference != Amount{}) {
    caption += fmt::format(" At hand: {}.", counted(reference, "extra genuine coin"));
  }
  return caption;
}

void write_capacities(std::ostream& out, const Capacities& capacities, Format format) {
  if (format == Format::csv) return write_capacity_csv(out, capacities.rows);
  if (format == Format::json) return write_capacity_json(out, capacities);
  if (format == Format::svg) return write_plot(out, capacity_plot(capacities));
  if (format == Format::bfile) return write_bfile(out, capacity_plot(capacities).sequences[0]);
  write_grid(out, capacity_grid(capacities), format);
}

}  // namespace assay::formats
