#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <atomic>

#include "assay/errors.hpp"
#include "search/runtime/limits.hpp"
#include "tools/assay/batch/axes.hpp"
#include "tools/assay/batch/decider.hpp"
#include "tools/assay/batch/shard.hpp"
#include "tools/assay/commands/commands.hpp"
#include "tools/assay/process/output.hpp"
#include "tools/assay/process/progress.hpp"
#include "tools/formats/json/values.hpp"
#include "tools/formats/rules/rule_options.hpp"
#include "tools/formats/solve/find.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/tables/least_writers.hpp"
#include "tools/formats/tables/table_page.hpp"
#include "tools/formats/tables/table_picture.hpp"
#include "tools/formats/tables/table_writers.hpp"
#include "tools/formats/wording/coin_names.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::cli {
namespace {

constexpr std::array kTableFormats{Format::text, Format::csv,  Format::json,  Format::markdown,
                                   Format::svg,  Format::html, Format::latex, Format::bfile};

void check_format(const Table& /*table*/, Format format) {
  if (format == Format::bfile)
    throw BadInput("a b-file lists least budgets: leave out --weighings");
}

void check_format(const LeastTable& table, Format format) {
  if (format == Format::html)
    throw BadInput("a page needs budgets: give --weighings, or --format svg for a plot");
  if (format == Format::bfile && table.columns().size() > 1) {
    throw BadInput("a b-file holds one sequence: give --reference one value, such as 1 or N");
  }
}

void write_table(std::ostream& out, const Table& table, Format format, Resources& resources,
                 Decider& decider) {
  switch (format) {
    case Format::csv:
      return write_table_csv(out, table);
    case Format::json:
      return write_table_json(out, table);
    case Format::svg:
      return write_table_svg(out, table);
    case Format::html:
      return write_table_html(
          out, table, resources.solver(), [&] { return resources.fresh_stop(); },
          [&](StopCause cause) { decider.note(cause); });
    default:
      return write_table_grid(out, table, format);
  }
}

void write_table(std::ostream& out, const LeastTable& table, Format format,
                 Resources& /*resources*/, Decider& /*decider*/) {
  write_least_budgets(out, table, format);
}

// A shard without a cell says nothing of the others, so this looks at them all.
bool has_any_case(const Puzzles& puzzles, const Stop& stop) {
  const Watch watch(stop.poll());
  for (auto coins = puzzles.coins.rbegin(); coins != puzzles.coins.rend(); ++coins) {
    for (const Coins reference : puzzles.references_of(*coins).list()) {
      try {
        if (!puzzles.may_have_cases(*coins, reference)) continue;
        attempt([&] { history_of(puzzles.rules_of(*coins, reference)); });
        return true;
      } catch (const NoCases&) {
        continue;
      }
    }
  }
  return false;
}

// `decide` is the Decider's method for one cell.
template <typename AnyTable, typename Method>
ExitStatus fill_and_write(AnyTable table, Method decide, Format format, const Arguments& arguments,
                          Resources& resources) {
  check_format(table, format);
  const NamedCoins named(names_from(arguments, table.rules));
  if (format == Format::json) check_listable(table.rules);
  const Shard shard = shard_from(arguments);
  add_cells(table, [&](std::size_t place) { return shard.owns(place); });
  Output output(arguments.text("output"));
  Decider decider(arguments, resources);
  {
    std::atomic<std::size_t> done{0};
    const auto total = static_cast<double>(table.cells.size());
    const Progress progress(resources.solver(), [&] { return static_cast<double>(done) / total; });
    decide_cells(resources.solver(), table, [&](const auto&... cell) {
      auto decided = (decider.*decide)(cell...);
      ++done;
      return decided;
    });
  }
  if (table.cells.empty() && (shard.count == 1 || !has_any_case(table, resources.fresh_stop()))) {
    throw NoCases("these rules leave no case in any cell of the table");
  }

  write_table(output.stream(), table, format, resources, decider);
  output.commit(decider.cut_short() || shard.count > 1 ? Extent::partial : Extent::whole);
  if (table.without_cases > 0 && format != Format::text && format != Format::markdown) {
    report(fmt::format("note: {} left out, as the rules leave no case there",
                       counted(static_cast<Coins>(table.without_cases), "cell") +
                           (table.without_cases == 1 ? " is" : " are")));
  }
  return decider.conclude();
}

ExitStatus run_table(const Arguments& arguments) {
  const Format format = format_from(arguments, kTableFormats);
  Resources resources(arguments);
  const Count room = resources.stop().memory_bytes / 4;
  if (!arguments.has("weighings")) {
    return fill_and_write(LeastTable{puzzles_from(arguments, 1, room / sizeof(LeastCell))},
                          &Decider::least, format, arguments, resources);
  }
  const std::vector<Budget> budgets = budgets_from(arguments);
  return fill_and_write(
      Table{puzzles_from(arguments, budgets.size(), room / sizeof(Cell)), budgets},
      &Decider::operator(), format, arguments, resources);
}

}  // namespace

Command table_command() {
  return {
      .name = "table",
      .usage = "RULES --coins A..B [--weighings A..B]",
      .summary = "Give the least budget for each number of coins, or a verdict for each budget.",
      .details =
          "Without --weighings it gives least budgets, as intervals where they are open. With it, "
          "each impossible cell says why. Cells whose rules leave no case are left out.",
      .options = {rule_options_with(
                      {{"coins", "LIST", "The numbers of suspects, such as 1..14 or 12,39."},
                       {"reference", "LIST",
                        "The numbers of extra genuine coins, such as 0,1 or N (default 0)."}}),
                  {"Question", {budgets_option()}},
                  {"Output", {format_option(kTableFormats), output_option(), letters_option()}},
                  batch_options(),
                  resource_options()},
      .examples =
          {"assay table --coins 1..14 --weighings 3 --reference 0,1",
           "assay table --coins 1..29 --reference N --fakes 0..N --kind light --format bfile",
           "assay table --coins 2..40 --fakes 2 --kind light --weighings 1..6 -o two.csv",
           "assay table --coins 1..121 --weighings 4..5 --store cells --shard 2/3"},
      .run = run_table};
}

}  // namespace assay::cli
