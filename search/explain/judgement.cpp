#include "search/explain/judgement.hpp"

#include "search/adaptive/adversary.hpp"
#include "search/driver/round.hpp"

namespace assay {

Judgement judge_weighing(Solver& solver, const Position& position, const Placement& placement,
                         Budget budget, bool lost) {
  const Branches branches(position, placement, budget);
  if (const auto outcome = branches.too_large()) return {WeighingVerdict::too_large, *outcome};
  if (lost) return {WeighingVerdict::refuted, lost_outcome(solver.search(), branches)};

  // A puzzle of classroom size deserves a full answer.
  const int effort = position.cases() <= tuning::kClassroomCases || budget <= 3 ? 4 : 2;
  WeighingVerdict verdict = WeighingVerdict::works;
  for (const Outcome outcome : branches.outcomes()) {
    const Result result =
        try_to_win(solver.search(), branches[outcome].position, budget - 1, effort);
    if (result.lost()) return {WeighingVerdict::refuted, outcome};
    if (result.open()) verdict = WeighingVerdict::undecided;
  }
  return {verdict};
}

}  // namespace assay
