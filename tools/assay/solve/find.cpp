#include "tools/assay/solve/find.hpp"

#include <utility>

#include "engine/base/errors.hpp"
#include "engine/methods/rotation.hpp"
#include "engine/methods/trisection.hpp"
#include "search/average/least_average.hpp"
#include "tools/assay/cli/attempt.hpp"
#include "tools/assay/cli/rule_options.hpp"
#include "tools/assay/cli/wording.hpp"
#include "tools/assay/render/lessons.hpp"

namespace assay::cli {
namespace {

void find_by_method(Finding& finding, bool rotate, std::optional<Budget> budget) {
  const Rules& rules = finding.rules;
  const Construction construction = rotate ? rotation(rules, budget) : trisection(rules, budget);
  finding.solution = {Verdict::feasible, Reason::found, construction.budget};
  finding.lesson = rotate ? rotation_lesson(rules) : trisection_lesson(rules);
  finding.root.emplace(Knowledge(rules), construction.strategy);
}

void find_least_average(Finding& finding, std::optional<Budget> budget, Resources& resources) {
  LeastAverage best = least_average(resources.solver(), finding.rules, budget, resources.stop());
  finding.solution = best.solution;
  if (best.solution.verdict != Verdict::feasible) return;
  finding.average = {best.total, best.cases};
  finding.root = std::move(best.root);
}

}  // namespace

Option method_option() {
  return {.name = "method",
          .value = "M",
          .help = "The search (default), or a classic construction for one fake.",
          .choices = {"search", "rotation", "trisection"}};
}

Finding find(const Arguments& arguments, const Rules& rules, Resources& resources) {
  const std::optional<Budget> budget = budget_from(arguments);
  const std::string method = arguments.text("method").value_or("search");
  if (method != "search" && arguments.has("minimise")) {
    throw BadInput("--minimise needs the search, not --method " + method);
  }

  Finding finding{.rules = rules};
  const std::optional<StopCause> cause = attempt([&] {
    if (!rules.after.empty()) {
      finding.history = describe_history(rules, Knowledge(rules, resources.stop().poll()));
    }
    if (method != "search") {
      find_by_method(finding, method == "rotation", budget);
    } else if (arguments.has("minimise")) {
      find_least_average(finding, budget, resources);
    } else {
      finding.least = !budget;
      finding.solution = solve(resources.solver(), rules, budget, resources.stop());
    }
  });
  if (cause) finding.solution = {.budget = budget, .stop_cause = cause};
  return finding;
}

}  // namespace assay::cli
