#include "search/moves/descent.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <tuple>
#include <utility>
#include <vector>

#include "engine/model/answer_groups.hpp"
#include "engine/model/split.hpp"
#include "search/moves/candidates.hpp"
#include "search/moves/climb.hpp"
#include "search/moves/neighbour.hpp"
#include "search/runtime/tuning.hpp"

namespace assay {
namespace {

// Moves coins of one class so that the lead of one metal comes nearest to 0. Ballast is preferred,
// and then the coins with the most uses left. False when the pans are even, or no move helps.
bool lessen_a_lead(const Position& position, Placement& placement, Random& random) {
  const std::vector<Coins> leads = leads_by_metal(position.tags, placement);
  const auto uneven = std::ranges::find_if(leads, [](Coins lead) { return lead != 0; });
  if (uneven == leads.end()) return false;
  const Coins lead = std::abs(*uneven);
  const auto fuller = *uneven > 0 ? &Cut::left : &Cut::right;
  const auto emptier = *uneven > 0 ? &Cut::right : &Cut::left;

  std::tuple<Coins, bool, int> best{lead, false, -kNoUseLimit};
  std::pair<Coins*, Coins> change{};
  const std::size_t first = random.below(placement.size());
  for (std::size_t step = 0; step < placement.size(); ++step) {
    const std::size_t cls = (first + step) % placement.size();
    const auto [ballast, truth, uses, weight] = position.tags[cls];
    if (weight.metal != uneven - leads.begin() || uses == 0) continue;
    Cut& cut = placement[cls];
    const Coins wanted = std::max<Coins>(1, lead / weight.amount);
    for (const auto& [pan, coins] :
         {std::pair(&(cut.*fuller), -std::min(wanted, cut.*fuller)),
          std::pair(&(cut.*emptier),
                    std::min(wanted, position.sizes[cls] - cut.left - cut.right))}) {
      const std::tuple rank(std::abs(lead - std::abs(coins) * weight.amount), !ballast, -uses);
      if (rank >= best) continue;
      best = rank;
      change = {pan, coins};
    }
  }
  if (change.first) *change.first += change.second;
  return change.first != nullptr;
}

// The share of its sequences that a position takes. A case has only those with as many tilts as its
// fakes have uses, and the coins of a class can differ only in as many places as they have.
double crowding(const Position& position, Budget budget) {
  if (settled(position)) return 0;
  const auto sequences = [&](int tilts) {
    return static_cast<double>(sequences_within(budget, std::min(tilts, budget)));
  };
  double share = 0;
  for (const Pattern pattern : position.patterns) {
    double own =
        static_cast<double>(position.cases(pattern)) / sequences(uses_of_fakes(position, pattern));
    for (const Term& term : pattern.terms)
      own = std::max(own, static_cast<double>(position.sizes[term.cls] - term.fakes()) /
                              sequences(position.tags[term.cls].uses));
    share += own;
  }
  return share;
}

// That of the fullest branch, or of some branch that is past `cutoff`.
double crowding_after(const Position& position, const Placement& placement, Budget budget,
                      double cutoff) {
  double most = 0;
  for (const Outcome outcome : position.instrument.outcomes())
    if (most <= cutoff)
      most = std::max(most, crowding(split(position, placement, outcome).position, budget - 1));
  return most;
}

}  // namespace

std::optional<Placement> descend(const Position& position, Budget budget, std::uint64_t seed) {
  // The moves are among the suspects that can be weighed. Under tags, the ballast then evens the
  // pans.
  std::vector<Coins> movable = position.sizes;
  for (std::size_t cls = 0; cls < position.tags.size(); ++cls)
    if (position.tags[cls].ballast || position.tags[cls].uses == 0) movable[cls] = 0;
  if (std::ranges::max(movable) == 0) return std::nullopt;
  PanRule rule = position.pans();
  if (position.instrument.tagged()) rule.ballast = kNoPanLimit;

  const bool ties = position.instrument.ties;
  const bool truth = position.instrument.truth;
  const bool by_tilts = position.instrument.uses && !ties && !truth;
  const Count cases = position.cases();
  const double even = by_tilts ? tuning::aim_of_a_descent(crowding(position, budget), budget)
                      : truth  ? 0
                               : std::ceil(static_cast<double>(cases) / (ties ? 2 : 3));
  OutcomeCounter counter(position);
  Random random(seed);
  std::pair best{HUGE_VAL, Placement(movable.size())};
  const int patience = tuning::kTriesPerClimbStep * steps_of_a_climb(position);
  for (int idle = 0; idle < patience && best.first > even; ++idle) {
    Watch::poll();
    Placement next = best.second;
    for (std::size_t cls = 0; cls < next.size(); ++cls)
      if (movable[cls] == 0) next[cls] = {};
    for (std::uint64_t moves = 1 + random.below(2); moves > 0; --moves)
      move_to_neighbour(movable, rule, next, random);
    for (int repairs = 0; repairs < tuning::kMostRepairs && lessen_a_lead(position, next, random);)
      ++repairs;
    if (next == best.second || !legal(position, next)) continue;
    if (!by_tilts) counter.place(next);
    const double load = by_tilts
                            ? crowding_after(position, next, budget, best.first)
                            : static_cast<double>(fullest_load(position, next, counter.loads()));
    if (load < best.first) idle = 0;
    if (load <= best.first) best = {load, std::move(next)};
  }
  return best.first < HUGE_VAL ? std::optional(best.second) : std::nullopt;
}

}  // namespace assay
