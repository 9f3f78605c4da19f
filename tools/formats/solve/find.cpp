#include "tools/formats/solve/find.hpp"

#include <utility>

#include "assay/errors.hpp"
#include "assay/solve.hpp"
#include "engine/model/product.hpp"
#include "engine/strategy/rotation.hpp"
#include "engine/strategy/trisection.hpp"
#include "search/least_budget.hpp"
#include "search/runtime/limits.hpp"
#include "tools/formats/rules/rule_options.hpp"
#include "tools/formats/wording/lessons.hpp"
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

}  // namespace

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

SolveReport find(const Arguments& arguments, const Rules& rules, Solver& solver,
                 const FindHooks& hooks) {
  const std::optional<Budget> budget = budget_from(arguments);
  const std::string method = arguments.text("method").value_or("search");
  if (method != "search" && arguments.has("minimise")) {
    throw BadInput("--minimise needs the search, not --method " + method);
  }

  SolveReport solved{
      .rules = rules, .solution = {.budget = budget}, .budget_given = budget.has_value()};
  const std::optional<StopCause> cause = attempt([&] {
    if (!rules.after.empty()) {
      solved.history = describe_history(rules, in_factors(rules));
    }
    if (method != "search") {
      find_by_method(solved, method == "rotation", budget);
    } else if (arguments.has("minimise")) {
      find_least_average(solved, budget, solver);
    } else if (budget) {
      solved.solution = hooks.decide ? hooks.decide(*budget) : solve(solver, rules, budget);
    } else {
      solved.least = true;
      const auto on_narrowing = [&](const Solution& so_far) {
        solved.solution = so_far;
        hooks.on_narrowing(so_far);
      };
      solved.solution = least_budget(solver, rules, {on_narrowing});
    }
  });
  if (cause) solved.solution.stop_cause = cause;
  return solved;
}

}  // namespace assay::formats
