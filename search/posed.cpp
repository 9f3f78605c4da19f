#include "search/posed.hpp"

#include <algorithm>
#include <stdexcept>

#include "engine/model/product.hpp"
#include "engine/strategy/walk_plan.hpp"
#include "search/adaptive/found_strategy.hpp"
#include "search/adaptive/guided_strategy.hpp"
#include "search/adaptive/products.hpp"
#include "search/bounds/counting.hpp"
#include "search/runtime/limits.hpp"

namespace assay {
namespace {

Reason reason_of(Ground ground, bool out_of_uses) {
  if (ground == Ground::inseparable || ground == Ground::dead_end) return Reason::inseparable;
  if (out_of_uses) return Reason::uses;
  if (ground == Ground::counting || ground == Ground::no_weighing) return Reason::counting;
  return ground == Ground::parity ? Reason::parity : Reason::search;
}

}  // namespace

Posed Posed::of(const Solver& solver, const Rules& rules) {
  return {start_of(rules, solver.search().settings), rules.fixed};
}

Budget Posed::least_by_counting() const {
  if (!is_product())
    return within_the_model([&] { return assay::least_by_counting(start.position()); });
  return start.settled() ? 0 : std::max(1, least_by_answers(start));
}

Result Posed::decide(Budget budget, const Context& context) const {
  Sections sections = fixed ? Sections{Section::start, Section::some_plan, Section::no_plan}
                            : Sections{Section::start, Section::slack, Section::strategy};
  if (is_product()) sections = {sections, Section::product};
  return within_the_model([&] { return assay::decide(start, sections, budget, context); });
}

Solution Posed::solve(Budget budget, const Context& context) const {
  Solution solution = solution_of(decide(budget, context), budget);
  if (std::optional<Plan>& plan = solution.plan) {
    const auto needed = within_the_model([&] { return weighings_needed(start, *plan); });
    if (!needed || std::ssize(*plan) > budget) throw std::logic_error("a plan failed its check");
    plan->resize(*needed);
  }
  return solution;
}

Solution Posed::solution_of(const Result& result, Budget budget) const {
  return assay::solution_of(result, budget,
                            result.lost() && game_of(start).instrument.uses &&
                                most_weighings(start.position()) <= static_cast<Count>(budget));
}

Solution solution_of(const Result& result, Budget budget, bool out_of_uses) {
  if (result.lost())
    return {Verdict::impossible, reason_of(result.loss().ground(), out_of_uses), budget};
  if (result.open()) return {.budget = budget};
  Solution solution{Verdict::feasible, Reason::found, budget};
  if (const Plan* plan = result.won_by<Plan>()) solution.plan = *plan;
  if (const auto* guide = result.won_by<std::shared_ptr<const Guide>>()) solution.guide = *guide;
  return solution;
}

Node Posed::strategy(Solver& solver, const Solution& solution,
                     std::shared_ptr<const Poll> poll) const {
  if (solution.plan) return {start, follow(*solution.plan), std::move(poll)};
  if (start.settled()) return {start, nullptr};
  const auto guide = guide_behind(solver, solution);
  if (!guide->bundles.empty())
    return {start, guided_strategy(solver.search(), guide), std::move(poll)};
  const Knowledge& whole = multiplied_out(start);
  if (guide->find(whole.position()))
    return {whole, guided_strategy(solver.search(), guide), std::move(poll)};
  const bool for_people =
      whole.cases() <= tuning::kClassroomCases || *solution.budget <= tuning::kClassroomBudget;
  return {whole, found_strategy(solver.search(), *solution.budget, for_people), std::move(poll)};
}

std::shared_ptr<const Guide> Posed::guide_behind(const Solver& solver,
                                                 const Solution& solution) const {
  if (solution.guide && solution.guide->weighings <= *solution.budget) return solution.guide;
  if (auto guide = solve(*solution.budget, Context(solver.search())).guide) return guide;
  throw std::logic_error("a solution that is said to be feasible is not");
}

}  // namespace assay
