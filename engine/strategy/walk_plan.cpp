#include "engine/strategy/walk_plan.hpp"

namespace assay {
namespace {

bool walk_from(const Plan& plan, const Knowledge& knowledge, std::vector<Outcome>& outcomes,
               const PlanVisitor& visit) {
  Watch::poll();
  const Onward onward = visit(outcomes, knowledge);
  if (onward != Onward::deeper || outcomes.size() == plan.size()) return onward != Onward::quit;
  for (const Outcome outcome : knowledge.outcomes()) {
    const std::optional<Knowledge> next = knowledge.after(plan[outcomes.size()], outcome);
    outcomes.push_back(outcome);
    if (next && !walk_from(plan, *next, outcomes, visit)) return false;
    outcomes.pop_back();
  }
  return true;
}

}  // namespace

bool walk_plan(const Plan& plan, const Knowledge& start, const PlanVisitor& visit) {
  std::vector<Outcome> outcomes;
  return walk_from(plan, start, outcomes, visit);
}

bool decode(const Plan& plan, const Knowledge& start,
            const std::function<bool(std::span<const Outcome>, const Answer&)>& visit) {
  return walk_plan(plan, start, [&](std::span<const Outcome> outcomes, const Knowledge& known) {
    return outcomes.size() < plan.size() || visit(outcomes, known.answer()) ? Onward::deeper
                                                                            : Onward::quit;
  });
}

std::optional<std::size_t> weighings_needed(const Knowledge& start, const Plan& plan) {
  const Instrument& instrument = game_of(start).instrument;
  const Rules alike{.coins = start.ballast().size() + start.position().suspects(),
                    .pan_limit = instrument.pan_limit};
  for (const Weighing& weighing : plan) {
    PanFaults faults = pan_faults(weighing, alike);
    faults.unequal = faults.unequal && !instrument.tagged();  // the tags judge that, below
    if (!faults.legal()) return std::nullopt;
  }
  std::size_t needed = 0;
  const auto visit = [&](std::span<const Outcome> outcomes, const Knowledge& known) {
    needed = std::max(needed, outcomes.size());
    if (known.settled()) return Onward::not_deeper;
    if (outcomes.size() == plan.size()) return Onward::quit;
    const bool allowed =
        !instrument.tagged() || legal(known.position(), placement_of(known, plan[outcomes.size()]));
    return allowed ? Onward::deeper : Onward::quit;
  };
  return walk_plan(plan, start, visit) ? std::optional(needed) : std::nullopt;
}

}  // namespace assay
