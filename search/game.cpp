#include "search/game.hpp"

#include <fmt/format.h>

#include "assay/errors.hpp"
#include "search/games/totals.hpp"
#include "search/games/tree_search.hpp"
#include "search/games/unfold.hpp"
#include "search/runtime/limits.hpp"

namespace assay::games {
namespace {

// The thriftiest strategy of that width, if its total is at most `ceiling`.
std::shared_ptr<const Guide> thriftiest(Posed& game, Search& search, Budget within,
                                        std::size_t width, Count ceiling) {
  const Totals totals(game.board(), search.table, width);
  std::shared_ptr<const Guide> found;
  const auto look = [&](const Context& context, Stabiliser& all) {
    if (totals.least(game.arena().start(), within, ceiling + 1, {context, all}) > ceiling) return;
    found = unfold(game.arena(), within, false, all, [&](Block block, Budget left, auto& above) {
      return totals.first_best(block, left, {context, above});
    });
  };
  // Which tests are the likeliest few must not depend on the symmetries.
  if (Stabiliser none(nullptr); width < Totals::kAllTests)
    return look(Context(search), none), found;
  while (!game.run_until_symmetries_pay(Context(search), look)) game.symmetries();
  return found;
}

}  // namespace

Solution solve(Solver& solver, Posed& game, Budget budget) {
  return solution_of(game.decide(budget, Context(solver.search())), budget);
}

Solution least_budget(Solver& solver, Posed& game, const BudgetHooks& hooks) {
  const auto solve = [&](Budget budget, const Context& context) {
    return solution_of(game.decide(budget, context), budget);
  };
  return assay::least_budget(
      solver,
      Budgets{.least = [&] { return game.least_by_counting(); }, .solve = solve, .noun = "tests"},
      hooks);
}

Node root_of(const Posed& game, const Solution& solution) {
  return {game.arena().puzzle(), solution.guide->of_a_game};
}

LeastTotal least_total(Solver& solver, Posed& game, std::optional<Budget> budget,
                       const std::function<void(const LeastTotal&)>& on_narrowing) {
  const Arena& arena = game.arena();
  const Budget most = budget.value_or(kMaxBudget);
  // Where a case can change, only a budget keeps the search from going round in circles.
  LeastTotal best{.solution = {.budget = budget},
                  .within = budget || !arena.still() ? most : kNoBudget};
  for (const State state : arena.start()) best.weight += arena.weight(state);
  const auto adopt = [&](const std::shared_ptr<const Guide>& guide) {
    if (!guide || guide->weighings > most) return false;
    const Solution found = solution_of(Win(guide), budget.value_or(guide->weighings));
    best.total = total_of(root_of(game, found));
    best.solution.best = std::make_shared<const Solution>(found);
    if (on_narrowing) on_narrowing(best);
    return true;
  };
  best.solution.stop_cause = attempt([&] {
    Solution any = solve(solver, game, most);
    if (!any.guide && !budget && !holds_for_any_budget(any.reason))
      throw BudgetTooLarge(fmt::format("the puzzle needs more than {} tests, the limit", most));
    if (!any.guide) return any.budget = budget, void(best.solution = any);
    if (!arena.settled(arena.start())) {
      best.at_least =
          Totals(game.board(), solver.search().table, 1).at_a_glance(arena.start(), best.within);
    }
    adopt(any.guide);
    if (best.total > 0) {
      for (const std::size_t width : tuning::kNarrowWidths)
        adopt(thriftiest(game, solver.search(), best.within, width, best.total - 1));
      while (
          !adopt(thriftiest(game, solver.search(), best.within, Totals::kAllTests, best.total))) {
        if (std::exchange(best.within, most) == most)
          throw std::logic_error("a total is not attained");
      }
    }
    best.at_least = best.total;
    best.solution = Solution(*best.solution.best);
  });
  return best;
}

ShareEnd do_share(const Solver& solver, Posed& game, Budget budget, const Owns& owns,
                  std::size_t shares) {
  const Block start = game.arena().start();
  if (game.arena().settled(start)) return ShareEnd::won;
  if (const std::shared_ptr<const Survey> known = game.survey_for(budget)) {
    if (!known->strategy) return ShareEnd::enough;
    if (known->strategy->weighings <= budget) return ShareEnd::won;
  }
  if (game.counted_out(budget) || budget == 0) return ShareEnd::refuted;
  Stabiliser all(game.symmetries());
  const Context context(solver.search());
  return TreeSearch(game.board())
                 .share(start, budget, owns, shares * tuning::kPartsOfAShare, {context, all})
             ? ShareEnd::won
             : ShareEnd::refuted;
}

}  // namespace assay::games
