#include "search/fixed/by_weighing/prefix.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "engine/base/errors.hpp"
#include "search/fixed/by_weighing/spread.hpp"

namespace assay::fixed {
namespace {

// The searches recurse once for each lot of each prefix.
constexpr std::size_t kMaxLots = 2000;

// A branch as a position, in which the parts without a fake are empty.
Position position_of(const Prefix& prefix, const std::vector<Coins>& parts, Patterns patterns) {
  Position branch{.sizes = std::vector<Coins>(parts.size()), .patterns = std::move(patterns)};
  for (const Pattern pattern : branch.patterns) {
    for (const Term& term : pattern.terms) branch.sizes[term.cls] = parts[term.cls];
  }
  branch.goal = prefix.goal;
  branch.wanted = std::max<Coins>(0, branch.suspects() - prefix.most_blamed);
  return branch;
}

Patterns renumbered(const Patterns& patterns, const std::vector<std::uint16_t>& lot_of) {
  Patterns result;
  result.reserve(patterns.size(), patterns.term_count());
  std::vector<Term> terms;
  for (const Pattern pattern : patterns) {
    terms.assign(pattern.terms.begin(), pattern.terms.end());
    for (Term& term : terms) term.cls = lot_of[term.cls];
    result.add(terms, pattern.lies);
  }
  return result;
}

}  // namespace

Prefix::Prefix(const Position& start)
    : sizes(start.sizes),
      ballast(start.ballast),
      goal(start.goal),
      most_blamed(start.suspects() - start.wanted),
      pan_limit(start.pan_limit) {
  if (!assay::settled(start)) branches.push_back(start.patterns);
}

std::vector<Coins> part_sizes(const Prefix& prefix, const Placement& placement) {
  std::vector<Coins> parts;
  parts.reserve(3 * placement.size());
  for (std::size_t lot = 0; lot < placement.size(); ++lot) {
    const auto [left, right] = placement[lot];
    for (const Coins size : {left, right, prefix.sizes[lot] - left - right}) parts.push_back(size);
  }
  return parts;
}

Prefix advance(const Prefix& prefix, const Placement& placement, StepMeter& meter) {
  const std::vector<Coins> parts = part_sizes(prefix, placement);
  Prefix next{Position{}};
  next.ballast = prefix.ballast;
  next.goal = prefix.goal;
  next.most_blamed = prefix.most_blamed;
  next.pan_limit = prefix.pan_limit;

  std::vector<Coins> blamed(parts.size());
  std::array<Patterns, 3> reported;
  Spread spread(parts, [&](Outcome outcome, const Pattern& pattern, Count /*cases*/) {
    meter.spend(4);
    reported[index(outcome)].add(pattern.terms, pattern.lies);
    return true;
  });
  for (const Patterns& patterns : prefix.branches) {
    reported = {};
    for (const Pattern pattern : patterns) spread(pattern);
    for (Patterns& outcome : reported) {
      meter.spend(10 + parts.size() / 8);
      Position branch = position_of(prefix, parts, std::move(outcome));
      if (settled(branch)) continue;
      std::ranges::transform(blamed, branch.sizes, blamed.begin(), std::ranges::max);
      next.branches.push_back(std::move(branch.patterns));
    }
  }

  // A settled branch stays settled whatever is weighed, so coins that are genuine in all the others
  // are as good as ballast.
  std::vector<std::uint16_t> lot_of(parts.size());
  for (std::size_t at = 0; at < parts.size(); ++at) {
    next.ballast += parts[at] - blamed[at];
    if (blamed[at] == 0) continue;
    lot_of[at] = static_cast<std::uint16_t>(next.sizes.size());
    next.sizes.push_back(parts[at]);
    next.origin.push_back(at);
  }
  if (next.sizes.size() > kMaxLots) throw PositionTooLarge("a plan has too many different words");
  for (Patterns& branch : next.branches) branch = renumbered(branch, lot_of);
  return next;
}

Plan plan_of(const Knowledge& start, std::span<const Placement> placements) {
  Prefix prefix(start.position());
  std::vector<CoinSet> lots;
  for (std::size_t cls = 0; cls < prefix.sizes.size(); ++cls) lots.push_back(start.members(cls));
  CoinSet ballast = start.ballast();
  StepMeter unlimited;

  Plan plan;
  for (const Placement& placement : placements) {
    Weighing weighing;
    std::vector<CoinSet> parts;
    for (std::size_t lot = 0; lot < lots.size(); ++lot) {
      const CoinSet left = lots[lot].slice(0, placement[lot].left);
      const CoinSet right = lots[lot].slice(placement[lot].left, placement[lot].right);
      weighing.left |= left;
      weighing.right |= right;
      parts.insert(parts.end(), {left, right, lots[lot] - left - right});
    }
    const Coins surplus = weighing.left.size() - weighing.right.size();
    (surplus < 0 ? weighing.left : weighing.right) |= ballast.slice(0, std::abs(surplus));
    plan.push_back(std::move(weighing));

    prefix = advance(prefix, placement, unlimited);
    lots.clear();
    for (const std::size_t at : prefix.origin) lots.push_back(std::exchange(parts[at], {}));
    for (const CoinSet& idle : parts) ballast |= idle;
  }
  return plan;
}

}  // namespace assay::fixed
