#include "search/adaptive/adversary.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

namespace assay {

Outcome lost_outcome(Solver& solver, const Branches& branches, const Stop& stop) {
  std::vector<Outcome> open(kOutcomes.begin(), kOutcomes.end());
  std::ranges::stable_sort(open, std::greater{},
                           [&](Outcome outcome) { return branches[outcome].position.cases(); });
  for (int effort = 0; !open.empty(); ++effort) {
    for (auto outcome = open.begin(); outcome != open.end();) {
      const std::optional<bool> won =
          solver.try_to_win(branches[*outcome].position, branches.budget_left(), effort, stop);
      if (won == false) return *outcome;
      outcome = won == true ? open.erase(outcome) : outcome + 1;
    }
  }
  throw std::logic_error("a weighing wins a position that was found to be lost");
}

std::optional<Thinned> lost_part(Solver& solver, const Position& position, Budget budget,
                                 const Stop& stop) {
  if (!supports(Idea::thinning, position)) return std::nullopt;
  int effort = 0;
  while (!solver.try_to_win(position, budget, effort, stop).has_value()) ++effort;
  std::optional<Thinned> part = effort == 0 ? std::nullopt : thinned(position, effort, stop.poll());
  const bool lost = part && solver.try_to_win(part->branch.position, budget, effort, stop) == false;
  return lost ? part : std::nullopt;
}

}  // namespace assay
