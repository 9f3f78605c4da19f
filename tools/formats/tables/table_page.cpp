#include "tools/formats/tables/table_page.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "assay/answer.hpp"
#include "assay/errors.hpp"
#include "engine/base/watch.hpp"
#include "tools/formats/explain/explanation.hpp"
#include "tools/formats/named/scale_place.hpp"
#include "tools/formats/page/page.hpp"
#include "tools/formats/tables/headings.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

constexpr std::size_t kMaxPageCells = 2000;
constexpr std::size_t kMaxStagesInAll = 100'000;

// Refuses a strategy that takes more than `room` stages.
void add_strategy(PagePuzzle& puzzle, const Rules& rules, Solver& solver, std::size_t room) {
  const Solution solution = solve(solver, rules, puzzle.budget);
  if (solution.verdict != Verdict::feasible)
    throw Stopped(solution.stop_cause.value_or(StopCause::time));
  puzzle.presentation.plan = solution.plan;
  if (has_scale_rules(rules)) {
    puzzle.presentation.place = place_of(solver, rules, solution);
  } else {
    puzzle.presentation.root = strategy_of(solver, rules, solution);
  }
  auto outline = whole_outline(puzzle.presentation, {.stages = std::min(room, kMaxPageStages)});
  if (!outline) {
    throw BadInput(fmt::format(
        "a page holds strategies of {} nodes each and {} in all, and has no room for that of {} "
        "in {}; give fewer cells, or --format svg or csv",
        kMaxPageStages, kMaxStagesInAll, counted(rules.coins, "coin"),
        counted(puzzle.budget, "weighing")));
  }
  puzzle.outline = std::move(*outline);
}

}  // namespace

void write_table_html(std::ostream& out, const Table& table, Solver& solver,
                      const std::function<Stop()>& fresh_stop,
                      const std::function<void(StopCause)>& on_stop) {
  if (table.cells.size() > kMaxPageCells) {
    throw BadInput(fmt::format("a page holds at most {} cells, not {}; try --format svg or csv",
                               kMaxPageCells, table.cells.size()));
  }
  std::vector<PagePuzzle> puzzles;
  std::size_t room = kMaxStagesInAll;
  for (const Cell& cell : table.cells) {
    const Rules rules = table.rules_of(cell.coins, cell.reference);
    const Solution solution{.verdict = cell.verdict, .reason = cell.reason, .budget = cell.budget};
    PagePuzzle puzzle{
        .presentation = {.puzzle = describe(rules),
                         .verdict = cell.verdict == Verdict::unknown
                                        ? "Unknown: the search was cut short."
                                        : describe(rules, solution, false),
                         .coins = rules.coins,
                         .reference = rules.reference,
                         .idiom =
                             has_scale_rules(rules) ? std::optional(idiom_of(rules)) : std::nullopt,
                         .named_plan = rules.fixed},
        .budget = cell.budget,
        .verdict = name(cell.verdict)};
    try {
      const Stop stop = fresh_stop();
      stop.check();
      const Watch watch(stop.poll());
      if (cell.verdict == Verdict::feasible) add_strategy(puzzle, rules, solver, room);
      if (cell.verdict == Verdict::impossible) {
        puzzle.presentation.lesson = explain(solver, rules, cell.budget);
      }
    } catch (const Stopped& stopped) {
      on_stop(stopped.cause());
      puzzle.presentation.notes =
          fmt::format("There is no more to show: {}.", to_text(stopped.cause()));
    }
    room -= puzzle.outline.size();
    puzzles.push_back(std::move(puzzle));
  }
  write_page(out, puzzles, caption_of(table));
}

}  // namespace assay::formats
