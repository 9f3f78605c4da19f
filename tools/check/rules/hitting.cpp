// The k fakes that a pattern has in a class can avoid the chosen coins unless fewer than k others
// are left. So all its cases are hit just when that is so in one of its classes.
#include "tools/check/rules/hitting.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace assay::check {
namespace {

// It says yes when its steps run out, which refutes nothing.
bool can_hit(std::span<const Pattern> patterns, std::vector<Coins>& unchosen, Count most,
             int& steps) {
  if (--steps < 0) return true;
  const auto is_hit = [&](const Pattern& pattern) {
    return pattern.terms.empty() ||
           std::ranges::any_of(without_amounts(pattern.terms),
                               [&](const Term& term) { return unchosen[term.cls] < term.fakes(); });
  };
  const auto missed = std::ranges::find_if_not(patterns, is_hit);
  if (missed == patterns.end()) return true;
  return std::ranges::any_of(without_amounts(missed->terms), [&](const Term& term) {
    const Coins before = std::exchange(unchosen[term.cls], term.fakes() - 1);
    const auto more = static_cast<Count>(before - unchosen[term.cls]);
    const bool hits =
        more <= most && can_hit({missed + 1, patterns.end()}, unchosen, most - more, steps);
    unchosen[term.cls] = before;
    return hits;
  });
}

}  // namespace

bool can_hit_every_case(const Position& position, Count most) {
  std::vector<Coins> unchosen = position.sizes;
  const auto hits = [&](std::span<const Pattern> some) {
    int steps = 100'000;
    return can_hit(some, unchosen, most, steps);
  };
  return std::ranges::all_of(position.patterns,
                             [&](const Pattern& one) {
                               return hits({&one, 1});
                             }) &&
         hits(position.patterns);
}

}  // namespace assay::check
