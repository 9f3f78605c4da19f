#include "tools/formats/explain/game_explanation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/base/joined.hpp"
#include "search/games/tree_search.hpp"
#include "tools/formats/explain/beginning.hpp"
#include "tools/formats/named/game_place.hpp"
#include "tools/formats/wording/game_words.hpp"
#include "tools/formats/wording/sentences.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

constexpr std::size_t kMostFirstTestsShown = 12;

std::vector<games::CaseId> cases_of(const games::Arena& arena, games::Position position) {
  games::Situation all;
  for (const games::State state : position)
    if (state != games::kBreak) all.push_back(arena.possibility(state));
  return games::cases_in(all);
}

std::string why_too_many(games::Posed& game, Budget budget) {
  const games::Board& board = game.board();
  const games::Block start = game.arena().start();
  const games::Reach reach = board.reach_of(start);
  const Count labels = labels_in(game.arena(), start);
  const std::string tests = counted(budget, "test");
  if (labels <= board.capacity(reach, budget)) {
    return fmt::format(
        "With at most {} to a test, {} give {}. Each leads to one answer. But a case can give many "
        "of "
        "them, and the {} need {} between them.",
        so_many(game.arena().most_outcomes(), "outcome"), tests,
        so_many(board.volumes.room(budget), "sequence"), so_many(labels, "answer"),
        board.volumes.of(start, budget));
  }
  std::vector<std::string> limits{
      fmt::format("has more than {}{}", so_many(reach.branches, "outcome"),
                  game.arena().has_answers() ? "" : " that do not win")};
  if (reach.exits > 0) {
    limits.push_back(fmt::format("{} more than {} of them",
                                 game.arena().has_answers() ? "rules out" : "wins in",
                                 reach.exits));
  }
  games::Reach without = reach;
  without.set_aside = kHuge;
  if (without.capacity(budget) >= labels)
    limits.push_back(
        fmt::format("sets more than {} apart from its largest branch", reach.set_aside));
  return fmt::format("There are {}. No test {}. So {} can settle at most {}.",
                     so_many(labels, game.arena().has_answers() ? "different answer" : "case"),
                     joined(limits, ", or "), tests, reach.capacity(budget));
}

// One test of each kind, with a branch that is lost.
Prose why_each_test_fails(Solver& solver, games::Posed& game, Budget budget) {
  const games::Arena& arena = game.arena();
  const games::Table& table = *arena.puzzle().table;
  games::Stabiliser all(game.symmetries());
  games::Choices choices(game.board(), arena.start(), games::kNoBudget);
  choices.rank_the_rest(all.group().get());

  const Context context(solver.search());
  const games::TreeSearch search(game.board());
  const std::string rest = counted(budget - 1, "more test");
  std::vector<TextRow> rows{{"First test",
                             arena.has_exits() ? "Cases left by outcome" : "Cases by outcome",
                             "What " + rest + " cannot settle"}};
  games::Splitter splitter(arena);
  for (std::size_t rank = 0; rank < std::min(choices.size(), kMostFirstTestsShown); ++rank) {
    const games::Test test = choices[rank];
    std::vector<Count> sizes;
    for (const auto& [outcome, left] : splitter.all_branches(arena.start(), test))
      sizes.push_back(cases_of(arena, left).size());
    const auto children = splitter.children(arena.start(), test);
    const auto lost = std::ranges::find_if(children, [&](const games::Branch& child) {
      return search.decide(child.position, budget - 1, {context, all}).lost();
    });
    rows.push_back(
        {cell_text(table.tests[arena.original(test)]), elided(slashed(sizes), 60),
         arena.puzzle().fixed
             ? "all the branches at once"
             : fmt::format("{} after {}", counted_cases(cases_of(arena, lost->position).size()),
                           cell_text(table.outcomes[arena.outcomes(test)[lost->outcome]]))});
  }
  std::string text = "Counting allows it, but the search refutes every first test.";
  if (choices.size() < table.tests.size()) {
    text +=
        fmt::format(" Up to the symmetries of the game, the {} tests are {}.", table.tests.size(),
                    choices.size() == 1 ? "all alike" : fmt::format("of {} kinds", choices.size()));
  }
  if (choices.size() > kMostFirstTestsShown)
    text += fmt::format(" These are the {} most even.", kMostFirstTestsShown);
  return paragraph(text) + columns(rows);
}

Prose why_it_is_lost(Solver& solver, games::Posed& game, Budget budget) {
  if (budget == 0) return paragraph("The game is not settled at the start.");
  return game.counted_out(budget) ? paragraph(why_too_many(game, budget))
                                  : why_each_test_fails(solver, game, budget);
}

}  // namespace

std::string describe(const games::Puzzle& puzzle, const games::Posed* game,
                     const Solution& solution, bool least) {
  const std::string why = solution.reason == Reason::inseparable
                              ? why_trapped(puzzle, cases_of(game->arena(), game->trap().front()))
                          : solution.reason == Reason::search
                              ? "the search refuted every choice of tests"
                              : "by counting, so few tests cannot settle all the cases";
  return describe(solution, least, test_noun(puzzle), why);
}

Explanation explanation_of(Solver& solver, games::Posed& game, std::optional<Budget> budget) {
  const games::Puzzle& puzzle = game.arena().puzzle();
  const Solution solution =
      budget ? games::solve(solver, game, *budget) : games::least_budget(solver, game);
  if (solution.verdict == Verdict::unknown) throw Stopped(solution.stop_cause.value());
  Prose text = paragraph(describe(puzzle));
  if (!puzzle.after.empty()) text += paragraph(describe_history(puzzle));
  text +=
      verdict_paragraph(solution, test_noun(puzzle), describe(puzzle, &game, solution, !budget));
  if (solution.reason == Reason::inseparable) {
    text += paragraph(
        "Whatever is tested, the outcomes can keep that open for ever. So no budget helps, but "
        "another test may.");
  } else if (solution.verdict == Verdict::impossible) {
    text += why_it_is_lost(solver, game, *budget);
  } else {
    text += how_to_begin(*place_of(games::root_of(game, solution)), game_idiom());
    if (const Budget fewer = *solution.budget - 1; !budget && fewer >= 0) {
      text += paragraph(fmt::format("Impossible in {}.", counted(fewer, test_noun(puzzle))));
      text += why_it_is_lost(solver, game, fewer);
    }
  }
  return {solution, text};
}

}  // namespace assay::formats
