#include "search/adaptive/adversary.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "search/bounds/counting.hpp"

namespace assay {

Branches::Branches(const Position& position, const Placement& placement, Budget budget,
                   const Stop& stop)
    : budget_left_(budget - 1) {
  for (const Outcome outcome : kOutcomes) {
    (*this)[outcome] = split(position, placement, outcome, stop.poll());
    idle_ = idle_ || (*this)[outcome].position == position;
  }
}

std::array<Count, 3> Branches::cases() const {
  std::array<Count, 3> cases{};
  std::ranges::transform(branches_, cases.begin(),
                         [](const Branch& branch) { return branch.position.cases(); });
  return cases;
}

std::optional<Outcome> Branches::too_large() const {
  for (const Outcome outcome : {Outcome::balanced, Outcome::left_lighter, Outcome::left_heavier}) {
    if (exceeds_bound((*this)[outcome].position, budget_left_)) return outcome;
  }
  return std::nullopt;
}

Outcome Branches::lost(Solver& solver, const Stop& stop) const {
  std::vector<Outcome> open(kOutcomes.begin(), kOutcomes.end());
  std::ranges::stable_sort(open, std::greater{},
                           [&](Outcome outcome) { return (*this)[outcome].position.cases(); });
  for (int effort = 0; !open.empty(); ++effort) {
    for (auto outcome = open.begin(); outcome != open.end();) {
      const std::optional<bool> won =
          solver.try_to_win((*this)[*outcome].position, budget_left_, effort, stop);
      if (won == false) return *outcome;
      outcome = won == true ? open.erase(outcome) : outcome + 1;
    }
  }
  throw std::logic_error("a weighing wins a position that was found to be lost");
}

std::optional<Thinned> lost_part(Solver& solver, const Position& position, Budget budget,
                                 const Stop& stop) {
  if (!labelled(position.goal)) return std::nullopt;
  int effort = 0;
  while (!solver.try_to_win(position, budget, effort, stop).has_value()) ++effort;
  std::optional<Thinned> part = thinned(position, effort, stop.poll());
  const bool lost = part && solver.try_to_win(part->branch.position, budget, effort, stop) == false;
  return lost ? part : std::nullopt;
}

}  // namespace assay
