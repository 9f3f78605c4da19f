#include "search/adaptive/adversary.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "search/driver/round.hpp"

namespace assay {
namespace {

int effort_to_decide(Search& search, const Position& position, Budget budget) {
  int effort = 0;
  while (try_to_win(search, position, budget, effort).open()) ++effort;
  return effort;
}

}  // namespace

Outcome lost_outcome(Search& search, const Branches& branches) {
  std::vector<Outcome> open(branches.outcomes().begin(), branches.outcomes().end());
  std::ranges::stable_sort(open, std::greater{},
                           [&](Outcome outcome) { return branches[outcome].position.cases(); });
  for (int effort = 0; !open.empty(); ++effort) {
    for (auto outcome = open.begin(); outcome != open.end();) {
      const Result result =
          try_to_win(search, branches[*outcome].position, branches.budget_left(), effort);
      if (result.lost()) return *outcome;
      outcome = result.won() ? open.erase(outcome) : outcome + 1;
    }
  }
  throw std::logic_error("a weighing wins a position that was found to be lost");
}

std::optional<Core> lost_core(Search& search, const Position& position, Budget budget) {
  std::optional<Core> core = likely_core(position);
  if (!core) return std::nullopt;
  const int effort = effort_to_decide(search, position, budget);
  if (try_to_win(search, core->branch.position, budget, effort).lost()) return core;
  return std::nullopt;
}

std::optional<std::vector<Partial>> lost_thirds(Search& search, const Position& position,
                                                Budget budget) {
  if (!supports(Idea::thirds, position)) return std::nullopt;
  const int effort = effort_to_decide(search, position, budget);
  return lost_thirds(position, [&](const Partial& third) {
    return try_to_win(search, third.branch.position, budget - 1, effort).lost();
  });
}

}  // namespace assay
