#include "search/adaptive/adversary.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "search/adaptive/in_parallel.hpp"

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

std::optional<Core> lost_core(Solver& solver, const Position& position, Budget budget,
                              const Stop& stop) {
  std::optional<Core> core = likely_core(position, stop.poll());
  if (!core) return std::nullopt;
  int effort = 0;
  while (!solver.try_to_win(position, budget, effort, stop).has_value()) ++effort;
  if (solver.try_to_win(core->branch.position, budget, effort, stop) == false) return core;
  return std::nullopt;
}

}  // namespace assay
