#include <fmt/core.h>

#include <array>
#include <atomic>

#include "engine/base/errors.hpp"
#include "search/adaptive/in_parallel.hpp"
#include "tools/assay/batch/axes.hpp"
#include "tools/assay/batch/decider.hpp"
#include "tools/assay/batch/shard.hpp"
#include "tools/assay/commands/commands.hpp"
#include "tools/assay/json/values.hpp"
#include "tools/assay/process/output.hpp"
#include "tools/assay/process/progress.hpp"
#include "tools/assay/puzzle/rule_options.hpp"
#include "tools/assay/strings/numbers.hpp"
#include "tools/assay/tables/table_page.hpp"
#include "tools/assay/tables/table_picture.hpp"
#include "tools/assay/tables/table_writers.hpp"

namespace assay::cli {
namespace {

constexpr Count kMaxTableCells = 2'000'000;

constexpr std::array kTableFormats{Format::text,     Format::csv, Format::json,
                                   Format::markdown, Format::svg, Format::html};

void check_table_size(Count cells, std::size_t memory_bytes) {
  if (cells > kMaxTableCells) {
    throw BadInput(fmt::format("the table has {}{} cells, past the limit of {}",
                               cells == kHuge ? "over " : "", cells, kMaxTableCells));
  }
  if (cells * sizeof(Cell) > memory_bytes / 4) {
    throw BadInput(fmt::format("{} cells do not fit the memory limit beside the search", cells));
  }
}

// The rules and the axes, without cells.
Table table_from(const Arguments& arguments, std::size_t memory_bytes) {
  Statement stated = shared_statement_from(arguments);
  CoinSet coins;
  if (const auto text = arguments.text("coins")) {
    if (arguments.has("group")) throw BadInput("--group replaces --coins: give only one of them");
    coins = parse_list("--coins", *text, {1, kMaxCoins});
    Statement most;
    most.state(&Rules::coins, coins.runs().back().high);
    stated = overridden(stated, most);
  }
  CoinSet references{stated.values().reference};
  if (const auto text = arguments.text("reference")) {
    references = parse_list("--reference", *text, {0, kMaxCoins});
  }
  stated.state(&Rules::reference, references.runs().back().high);

  require_suspects(stated);
  const Rules largest = completed(stated);
  if (coins.empty()) coins.insert(largest.coins);
  std::vector<Budget> budgets = budgets_from(arguments);
  const Count puzzles =
      multiply(static_cast<Count>(coins.size()), static_cast<Count>(references.size()));
  check_table_size(multiply(puzzles, budgets.size()), memory_bytes);
  try {
    validate(largest);
  } catch (const NoCases&) {
    // Such cells are left out.
  }
  return {largest, coins.list(), references.list(), std::move(budgets), {}};
}

void decide_with_progress(Table& table, Decider& decider, Solver& solver) {
  std::atomic<std::size_t> done{0};
  const auto total = static_cast<double>(table.cells.size());
  const Progress progress(solver, [&] { return static_cast<double>(done) / total; });
  decide_cells(solver, table, [&](const Rules& rules, Budget budget) {
    Solution solution = decider(rules, budget);
    ++done;
    return solution;
  });
}

void write_table(std::ostream& out, const Table& table, Format format, Resources& resources) {
  switch (format) {
    case Format::csv:
      return write_table_csv(out, table);
    case Format::json:
      return write_table_json(out, table);
    case Format::svg:
      return write_table_svg(out, table);
    case Format::html:
      return write_table_html(out, table, resources.solver(),
                              [&] { return resources.fresh_stop(); });
    default:
      return write_table_grid(out, table, format);
  }
}

ExitStatus run_table(const Arguments& arguments) {
  const Format format = format_from(arguments, kTableFormats);
  Resources resources(arguments);
  Table table = table_from(arguments, resources.stop().memory_bytes);
  if (format == Format::json) check_listable(table.rules);
  const Shard shard = shard_from(arguments);
  table.cells.reserve(
      table.coins.size() * table.references.size() * table.budgets.size() / shard.count + 1);
  add_cells(table, [&](std::size_t place) { return shard.owns(place); });
  Output output(arguments.text("output"));
  Decider decider(arguments, resources);

  decide_with_progress(table, decider, resources.solver());
  write_table(output.stream(), table, format, resources);
  output.commit();
  if (table.cells.empty() && !arguments.has("shard"))
    report("these rules leave no case in any cell");
  return decider.conclude();
}

}  // namespace

Command table_command() {
  return {
      .name = "table",
      .usage = "RULES --coins A..B --weighings A..B",
      .summary = "Give a verdict for each number of coins, references and weighings.",
      .details = "Each impossible cell says why. Cells whose rules leave no case are left out.",
      .options = {rule_options_with(
                      {{"coins", "LIST", "The numbers of suspects, such as 1..14 or 12,39."},
                       {"reference", "LIST",
                        "The numbers of extra genuine coins, such as 0,1 (default 0)."}}),
                  {"Question", {budgets_option()}},
                  {"Output", {format_option(kTableFormats), output_option()}},
                  batch_options(),
                  resource_options()},
      .examples = {"assay table --coins 1..14 --weighings 3 --reference 0,1",
                   "assay table --coins 2..40 --fakes 2 --kind light --weighings 1..6 -o two.csv",
                   "assay table --coins 1..121 --weighings 4..5 --store cells --shard 2/3"},
      .run = run_table};
}

}  // namespace assay::cli
