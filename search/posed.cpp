#include "search/posed.hpp"

#include <algorithm>
#include <stdexcept>

#include "engine/base/errors.hpp"
#include "search/adaptive/found_strategy.hpp"
#include "search/adaptive/in_parallel.hpp"
#include "search/bounds/counting.hpp"
#include "search/bounds/inseparable.hpp"
#include "search/dead_end.hpp"
#include "search/fixed/find_plan.hpp"
#include "search/runtime/tuning.hpp"
#include "search/slack/find_strategy.hpp"
#include "search/slack/guided_strategy.hpp"
#include "search/slack/products.hpp"

namespace assay {
namespace {

Solution found_by(std::shared_ptr<const Guide> guide, Budget budget) {
  return {.verdict = Verdict::feasible,
          .reason = Reason::found,
          .budget = budget,
          .guide = std::move(guide)};
}

// A search that meets a position past the limits of the model ends as unknown.
template <class Work>
auto within_the_model(const Work& work) {
  try {
    return work();
  } catch (const PositionTooLarge&) {
    throw Stopped(StopCause::position_size);
  }
}

}  // namespace

Posed::Posed(const Solver& solver, const Rules& rules, const Stop& stop)
    : rules_(rules), start_(start_of(rules, settings_of(solver), stop.poll())) {}

Budget Posed::least_by_counting() const {
  if (!is_product())
    return within_the_model([&] { return assay::least_by_counting(start_.position()); });
  return start_.settled() ? 0 : std::max(1, budget_for(count_answers(start_)));
}

bool Posed::factors_exceed(Budget budget) const {
  return is_product() && count_answers(start_) > power_of_three(budget);
}

// A strategy that tells every coin serves every goal that can be met in each case at all.
bool Posed::sorting_serves() const {
  Coins genuine = rules_.coins;
  for (const Knowledge& factor : start_.factors()) genuine -= factor.position().most_fakes();
  return Game(rules_).form() != AnswerForm::genuine_coins || genuine >= rules_.genuine;
}

bool Posed::has_inseparable_cases(Budget budget, const Stop& stop) const {
  const Knowledge& start = start_.multiplied_out(stop.poll());
  const Position& position = start.position();
  if (supports(Idea::inseparable, position)) return inseparable(position);
  const Budget past_counting = budget - assay::least_by_counting(position);
  return find_dead_end(start, tuning::steps_to_a_dead_end(past_counting), stop.poll()).has_value();
}

// A plan is a strategy too, so the bounds hold for both. They come before the search even when it
// has them switched off, as they give the reason.
Solution Posed::decide(Solver& solver, Budget budget, const Stop& stop) const {
  if (factors_exceed(budget)) return {Verdict::impossible, Reason::counting, budget};
  if (is_product() && sorting_serves()) {
    if (start_.settled()) return found_by(std::make_shared<const Guide>(), budget);
    if (auto guide = win_by_bundles(solver, start_, budget, stop)) return found_by(guide, budget);
  }

  return within_the_model([&]() -> Solution {
    const Knowledge& start = start_.multiplied_out(stop.poll());
    if (has_inseparable_cases(budget, stop))
      return {Verdict::impossible, Reason::inseparable, budget};
    Solution solution = search(solver, start, budget, stop);
    if (solution.verdict == Verdict::impossible &&
        most_weighings(start.position()) <= static_cast<Count>(budget))
      solution.reason = Reason::uses;
    return solution;
  });
}

Solution Posed::search(Solver& solver, const Knowledge& start, Budget budget,
                       const Stop& stop) const {
  if (exceeds_bound(start.position(), budget))
    return {Verdict::impossible, Reason::counting, budget};
  if (rules_.fixed) {
    auto [plan, why] = find_plan(solver, start, budget, stop);
    if (plan) return {Verdict::feasible, Reason::found, budget, {}, std::move(plan)};
    return {Verdict::impossible, why == NoPlan::parity ? Reason::parity : Reason::search, budget};
  }
  if (auto guide = find_strategy(solver, start.position(), budget, stop))
    return found_by(guide, budget);
  return {Verdict::impossible, Reason::search, budget};
}

Node Posed::strategy(Solver& solver, const Solution& solution, const Stop& stop) const {
  if (solution.plan) return {start_, follow(*solution.plan)};
  if (start_.settled()) return {start_, nullptr};
  const auto guide = guide_behind(solver, solution, stop);
  if (!guide->bundles.empty()) return {start_, guided_strategy(solver, guide, stop)};

  const Knowledge& start = start_.multiplied_out(stop.poll());
  if (guide->find(start.position())) return {start, guided_strategy(solver, guide, stop)};
  const bool for_people =
      start.cases() <= tuning::kClassroomCases || *solution.budget <= tuning::kClassroomBudget;
  return {start, found_strategy(solver, *solution.budget, for_people, stop)};
}

std::shared_ptr<const Guide> Posed::guide_behind(Solver& solver, const Solution& solution,
                                                 const Stop& stop) const {
  if (solution.guide && solution.guide->weighings <= *solution.budget) return solution.guide;
  if (auto guide = decide(solver, *solution.budget, stop).guide) return guide;
  throw std::logic_error("a solution that is said to be feasible is not");
}

}  // namespace assay
