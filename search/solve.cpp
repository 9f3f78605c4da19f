#include "search/solve.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "search/adaptive/found_strategy.hpp"
#include "search/bounds/counting.hpp"
#include "search/bounds/inseparable.hpp"
#include "search/fixed/find_plan.hpp"
#include "search/runtime/tuning.hpp"
#include "search/slack/find_strategy.hpp"
#include "search/slack/guided_strategy.hpp"

namespace assay {
namespace {

// A plan is a strategy too, so the counting bound holds for both.
Solution solve_within(Solver& solver, const Knowledge& start, bool fixed, Budget budget,
                      const Stop& stop) {
  if (exceeds_bound(start.position(), budget))
    return {Verdict::impossible, Reason::counting, budget};
  if (fixed) {
    auto [plan, by_parity] = find_plan(solver, start, budget, stop);
    if (plan) return {Verdict::feasible, Reason::found, budget, {}, std::move(plan)};
    return {Verdict::impossible, by_parity ? Reason::parity : Reason::search, budget};
  }
  if (auto guide = find_strategy(solver, start.position(), budget, stop))
    return {Verdict::feasible, Reason::found, budget, {}, {}, std::move(guide)};
  return {Verdict::impossible, Reason::search, budget};
}

}  // namespace

Solution solve(Solver& solver, const Rules& rules, std::optional<Budget> budget, const Stop& stop) {
  if (budget) validate_budget(*budget);
  Budget trying = budget.value_or(0);
  try {
    const Knowledge start(rules, stop.poll());
    if (inseparable(start.position())) return {Verdict::impossible, Reason::inseparable, budget};
    if (budget) return solve_within(solver, start, rules.fixed, *budget, stop);
    for (trying = least_by_counting(start.position()); trying <= kMaxBudget; ++trying) {
      Solution solution = solve_within(solver, start, rules.fixed, trying, stop);
      if (solution.verdict != Verdict::impossible) return solution;
    }
    throw BadInput(fmt::format("the puzzle needs more than {} weighings, the limit", kMaxBudget));
  } catch (const Stopped& stopped) {
    return {Verdict::unknown, Reason::stopped, trying, stopped.cause()};
  }
}

Node strategy_of(Solver& solver, const Rules& rules, const Solution& solution, const Stop& stop) {
  const auto watch = [&stop] {
    stop.check();  // which throws with its own cause
    return false;
  };
  return strategy_of(solver, rules, solution, Stop{.interrupted = watch});
}

Node strategy_of(Solver& solver, const Rules& rules, const Solution& solution, const Stop&& stop) {
  if (solution.verdict != Verdict::feasible)
    throw std::invalid_argument("only a feasible solution has a strategy");
  Knowledge start(rules, stop.poll());
  if (solution.plan) return {std::move(start), follow(*solution.plan)};
  const Position& position = start.position();
  const auto guide = guide_behind(solver, position, solution, stop);
  const bool for_people =
      position.cases() <= tuning::kClassroomCases || *solution.budget <= tuning::kClassroomBudget;
  const StrategyPtr strategy = guide->find(position)
                                   ? guided_strategy(solver, guide, stop)
                                   : found_strategy(solver, *solution.budget, for_people, stop);
  return {std::move(start), strategy};
}

}  // namespace assay
