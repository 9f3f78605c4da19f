#include "engine/play/walk_plan.hpp"

namespace assay {
namespace {

bool walk_from(const Plan& plan, const Knowledge& knowledge, std::vector<Outcome>& outcomes,
               const Poll& poll, const PlanVisitor& visit) {
  if (poll) poll();
  const Onward onward = visit(outcomes, knowledge);
  if (onward != Onward::deeper || outcomes.size() == plan.size()) return onward != Onward::quit;
  for (const Outcome outcome : kOutcomes) {
    const std::optional<Knowledge> next = knowledge.after(plan[outcomes.size()], outcome, poll);
    outcomes.push_back(outcome);
    if (next && !walk_from(plan, *next, outcomes, poll, visit)) return false;
    outcomes.pop_back();
  }
  return true;
}

}  // namespace

bool walk_plan(const Plan& plan, const Knowledge& start, const Poll& poll,
               const PlanVisitor& visit) {
  std::vector<Outcome> outcomes;
  return walk_from(plan, start, outcomes, poll, visit);
}

}  // namespace assay
