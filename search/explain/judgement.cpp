#include "search/explain/judgement.hpp"

#include "search/adaptive/adversary.hpp"

namespace assay {

Judgement judge_weighing(Solver& solver, const Position& position, const Placement& placement,
                         Budget budget, bool lost, const Stop& stop) {
  const Branches branches(position, placement, budget, stop.poll());
  if (const auto outcome = branches.too_large()) return {WeighingVerdict::too_large, *outcome};
  if (lost) return {WeighingVerdict::refuted, lost_outcome(solver, branches, stop)};

  // A puzzle of classroom size deserves a full answer.
  const int effort = position.cases() <= tuning::kClassroomCases || budget <= 3 ? 4 : 2;
  WeighingVerdict verdict = WeighingVerdict::works;
  for (const Outcome outcome : kOutcomes) {
    const auto won = solver.try_to_win(branches[outcome].position, budget - 1, effort, stop);
    if (won == false) return {WeighingVerdict::refuted, outcome};
    if (!won.has_value()) verdict = WeighingVerdict::undecided;
  }
  return {verdict};
}

}  // namespace assay
