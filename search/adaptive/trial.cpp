#include "search/adaptive/trial.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>

#include "engine/base/hash.hpp"
#include "search/moves/branches.hpp"

namespace assay {
namespace {

bool is_own(const Round& round, const Placement& placement) {
  if (!round.share || !round.share->owns) return true;
  std::uint64_t hash = 0;
  for (const Cut& cut : placement) hash = scramble(scramble(hash + 1 + cut.left) + cut.right);
  return round.share->owns(hash);
}

bool worth_threads(const Round& round, int effort) {
  return round.budget > 1 &&
         (effort > 0 || round.position().cases() > round.settings().cases_worth_threads);
}

Result branch_out(const Round& round, const Placement& placement, std::vector<Position>& branches) {
  if (!legal(round.position(), placement))
    throw std::logic_error("an illegal weighing was proposed");
  ++round.context.search().counters.weighings;
  return open_branches(round.position(), placement, round.budget, round.settings(), branches);
}

bool wins_by(const Round& round, const Placement& placement, int effort, const Context& context) {
  std::vector<Position> branches;
  if (!is_own(round, placement) || branch_out(round, placement, branches).lost()) return false;
  const auto fails = [&](std::size_t i, const Context& piece) {
    return !decide(branches[i], round.budget - 1, effort, piece).won();
  };
  return context.find_first(branches.size(), worth_threads(round, effort), fails) ==
         branches.size();
}

// One lost outcome refutes a weighing. The outcomes take turns, so a hard one never hides an easy
// one; but those behind an open one lag, as winning them may be for nothing.
Result try_both_ways(const Round& round, const Placement& placement, const Context& context) {
  std::vector<Position> branches;
  if (Result result = branch_out(round, placement, branches); !result.open()) return result;
  for (int effort = 0; effort <= round.effort; ++effort) {
    int lag = 0;
    for (const Position& branch : branches) {
      if (lag > effort) break;
      Result result = decide(branch, round.budget - 1, effort - lag, context);
      if (result.lost()) return result;
      if (result.open()) lag = tuning::lag_behind_open(round.budget);
    }
    if (lag == 0) return Win(placement);
  }
  return {};
}

// Returns whether the round is one that only wants to know which weighing comes first.
bool only_looks(Round& round, std::span<const Placement> placements) {
  if (!round.share || !round.share->first_branches) return false;
  round.over = std::ranges::any_of(placements, [&](const Placement& placement) {
    return !branch_out(round, placement, *round.share->first_branches).lost();
  });
  return true;
}

}  // namespace

std::optional<Win> first_win(Round& round, std::span<const Placement> placements,
                             std::size_t first_rank) {
  if (only_looks(round, placements)) return std::nullopt;
  const std::size_t ranks = tuning::scaled(tuning::kFirstRanks, round.effort);
  placements = placements.first(std::min(placements.size(), ranks - std::min(ranks, first_rank)));
  const auto wins = [&](std::size_t i, const Context& piece) {
    const int discount = (static_cast<int>(std::bit_width(first_rank + i)) + 1) / 2;
    return wins_by(round, placements[i], std::max(0, round.effort - discount), piece);
  };
  const std::size_t winner =
      round.context.find_first(placements.size(), worth_threads(round, round.effort), wins);
  if (winner == placements.size()) return std::nullopt;
  return placements[winner];
}

// Once a weighing stays open no loss is to be had, so the others are tried only for a win.
Result try_each(Round& round, std::span<const Placement> placements, Finished finished) {
  if (only_looks(round, placements)) return {};
  std::vector<Result> results(placements.size());
  const auto survives = [&](std::size_t i, const Context& piece) {
    if (!is_own(round, placements[i])) return false;
    results[i] = try_both_ways(round, placements[i], piece);
    return !results[i].lost();
  };
  const bool parallel = round.budget > 2 || worth_threads(round, round.effort);
  const std::size_t first = round.context.find_first(placements.size(), parallel, survives);
  if (round.share) round.share->own_refuted = first == placements.size();
  if (first == placements.size()) return finished.if_all_lost(results);
  if (results[first].won()) return std::move(results[first]);
  return first_win(round, placements.subspan(first + 1), 1);
}

}  // namespace assay
