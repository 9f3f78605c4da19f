#include "tools/formats/solve/find.hpp"

#include <fmt/format.h>

#include <utility>

#include "assay/errors.hpp"
#include "assay/solve.hpp"
#include "engine/model/product.hpp"
#include "engine/strategy/rotation.hpp"
#include "engine/strategy/trisection.hpp"
#include "search/least_budget.hpp"
#include "search/runtime/limits.hpp"
#include "tools/formats/named/game_place.hpp"
#include "tools/formats/named/scale_place.hpp"
#include "tools/formats/rules/rule_options.hpp"
#include "tools/formats/wording/game_words.hpp"
#include "tools/formats/wording/lessons.hpp"
#include "tools/formats/wording/scale_words.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

Construction construct(const Rules& rules, bool rotate, std::optional<Budget> budget) {
  try {
    return rotate ? rotation(rules, budget) : trisection(rules, budget);
  } catch (const OutsideMethod& refusal) {
    std::string text = refusal.what();
    for_each_rule([&](const auto& row) {
      if (row.key == refusal.rule()) text.append(" (see --").append(row.option).append(")");
    });
    throw BadInput(text + "; --method search decides any puzzle");
  }
}

void find_by_method(SolveReport& solved, bool rotate, std::optional<Budget> budget) {
  const Rules& rules = solved.rules;
  const Construction construction = construct(rules, rotate, budget);
  solved.solution = {Verdict::feasible, Reason::found, construction.budget};
  solved.lesson = rotate ? rotation_lesson(rules) : trisection_lesson(rules);
  solved.root.emplace(Knowledge(rules), construction.strategy);
}

void find_least_average(SolveReport& solved, std::optional<Budget> budget, Solver& solver) {
  LeastAverage best = least_average(solver, solved.rules, budget);
  solved.solution = best.solution;
  if (best.solution.verdict != Verdict::feasible) return;
  solved.average = {best.total, best.cases, best.of_all};
  solved.root = std::move(best.root);
}

void find_least_total(SolveReport& solved, std::optional<Budget> budget, Solver& solver,
                      const FindHooks& hooks) {
  const games::LeastTotal& found = solved.least_total.emplace(
      games::least_total(solver, *solved.posed, budget, [&](const games::LeastTotal& so_far) {
        hooks.on_narrowing({}, fmt::format("a total of {} to {}", so_far.at_least, so_far.total));
      }));
  solved.solution = found.solution;
  if (solved.shown().verdict == Verdict::feasible)
    solved.average = {found.total, found.weight,
                      found.within == games::kNoBudget || found.total == 0};
}

}  // namespace

Subject::Subject(const Arguments& arguments, std::optional<games::Puzzle> stated)
    : game(std::move(stated)), rules(game ? Rules{} : rules_from(arguments)) {}

std::string Subject::words() const { return game ? describe(*game) : describe(rules); }

std::string_view Subject::noun() const { return game ? test_noun(*game) : weighing_noun(rules); }

Option method_option() {
  return {.name = "method",
          .value = "M",
          .help = "The search (default), or a classic construction for one fake.",
          .choices = {"search", "rotation", "trisection"}};
}

Option minimise_option() {
  return {
      .name = "minimise",
      .value = "WHAT",
      .help =
          "Find the least mean number of weighings over equally likely cases, within W if given.",
      .choices = {"average"},
      .alias = "minimize"};
}

SolveReport find(const Arguments& arguments, const Subject& subject, Solver& solver,
                 const FindHooks& hooks) {
  const std::optional<Budget> budget = budget_from(arguments);
  const std::string method = arguments.text("method").value_or("search");
  if (method != "search" && arguments.has("minimise")) {
    throw BadInput("--minimise needs the search, not --method " + method);
  }

  const auto& [game, rules] = subject;
  SolveReport solved{.rules = rules,
                     .solution = {.budget = budget},
                     .budget_given = budget.has_value(),
                     .game = game};
  solved.least = !budget && method == "search" && !arguments.has("minimise");
  const auto decide = [&] {
    return solved.posed ? games::solve(solver, *solved.posed, *budget)
                        : solve(solver, solved.rules, budget);
  };
  const BudgetHooks narrowing{[&](const Solution& so_far) {
    solved.solution = so_far;
    hooks.on_narrowing(so_far, describe_interval(subject.noun(), so_far));
  }};
  const std::optional<StopCause> cause = attempt([&] {
    if (solved.game) {
      solved.history = describe_history(*solved.game);
      solved.posed = std::make_shared<games::Posed>(solver, *solved.game);
    } else if (!solved.rules.after.empty()) {
      solved.history = history_of(solved.rules);
    }
    if (method != "search") {
      find_by_method(solved, method == "rotation", budget);
    } else if (arguments.has("minimise")) {
      solved.posed ? find_least_total(solved, budget, solver, hooks)
                   : find_least_average(solved, budget, solver);
    } else if (budget) {
      solved.solution = hooks.around ? hooks.around(*budget, decide) : decide();
    } else {
      solved.solution = solved.posed ? games::least_budget(solver, *solved.posed, narrowing)
                                     : least_budget(solver, solved.rules, narrowing);
    }
  });
  if (cause) solved.solution.stop_cause = cause;
  return solved;
}

std::string history_of(const Rules& rules) {
  return has_scale_rules(rules) ? describe_history(scales::Known(rules))
                                : describe_history(rules, in_factors(rules));
}

void unfold_strategy(SolveReport& solved, Solver& solver) {
  if (solved.posed) {
    solved.place = place_of(games::root_of(*solved.posed, solved.shown()));
  } else if (has_scale_rules(solved.rules)) {
    solved.place = place_of(solver, solved.rules, solved.shown());
  } else if (!solved.root) {
    solved.root = strategy_of(solver, solved.rules, solved.shown());
  }
}

}  // namespace assay::formats
