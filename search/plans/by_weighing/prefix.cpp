#include "search/plans/by_weighing/prefix.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "assay/errors.hpp"
#include "engine/model/numbering.hpp"
#include "engine/model/shares.hpp"
#include "engine/model/split.hpp"

namespace assay::plans {
namespace {

// The searches recurse once for each lot of each prefix.
constexpr std::size_t kMaxLots = 2000;

// A branch as a position, in which the parts without a fake are empty.
Position position_of(const Prefix& prefix, const std::vector<Coins>& parts,
                     const std::vector<Tag>& tags, Patterns patterns) {
  Position branch{prefix.game, parts, std::move(patterns), 0, tags};
  clear_classes_without_fakes(branch);
  return branch;
}

Patterns renumbered(const Patterns& patterns, const std::vector<std::uint16_t>& lot_of) {
  Patterns result;
  result.reserve(patterns.size(), patterns.term_count());
  std::vector<Term> terms;
  for (const Pattern pattern : patterns) {
    terms.assign(pattern.terms.begin(), pattern.terms.end());
    for (Term& term : terms) term.cls = lot_of[term.cls];
    result.add(terms, pattern.lies, pattern.amounts);
  }
  return result;
}

struct NumberedPrefix {
  NumberedPrefix(const Knowledge& start, const Plan& made)
      : prefix(Prefix::empty(start.position())),
        lots(start.classes().begin(), start.classes().end()),
        ballast(start.ballast()) {
    for (const Weighing& weighing : made) weigh(weighing);
  }

  void weigh(const Weighing& weighing) {
    std::vector<CoinSet> parts = numbered_parts(lots, weighing);
    Placement placement(lots.size());
    for (std::size_t lot = 0; lot < lots.size(); ++lot)
      placement[lot] = {parts[part(lot, Side::left)].size(), parts[part(lot, Side::right)].size()};
    StepMeter unlimited;
    prefix = advance(prefix, placement, unlimited);
    lots.clear();
    for (const std::size_t at : prefix.origin) lots.push_back(std::exchange(parts[at], {}));
    for (const CoinSet& idle : parts) ballast |= idle;
  }

  Prefix prefix;
  std::vector<CoinSet> lots;
  CoinSet ballast;
};

}  // namespace

Prefix Prefix::empty(const Position& start) {
  Prefix prefix{start.game(), start.pans(), start.sizes};
  prefix.tags = start.tags;
  if (!assay::settled(start)) prefix.branches.push_back(start.patterns);
  return prefix;
}

Prefix advance(const Prefix& prefix, const Placement& placement, StepMeter& meter) {
  const std::vector<Coins> parts = part_sizes(prefix.sizes, placement);
  std::vector<Tag> tags = tags_of_parts(prefix.tags, parts.size());
  Prefix next{prefix.game, prefix.pans};
  std::vector<Coins> blamed(parts.size());
  std::vector<Patterns> reported(prefix.game.instrument.outcomes().size());
  const auto keep = [&](Outcome outcome, const Pattern& pattern) {
    meter.spend(4);
    reported[index(outcome)].add(pattern);
    return true;
  };
  Spreader spread(parts, Reporter{prefix.game.instrument, keep});
  for (const Patterns& patterns : prefix.branches) {
    for (Patterns& outcome : reported) outcome.clear();
    for (const Pattern pattern : patterns) spread(pattern);
    for (Patterns& outcome : reported) {
      meter.spend(10 + parts.size() / 8);
      Position branch = position_of(prefix, parts, tags, std::move(outcome));
      if (settled(branch)) continue;
      std::ranges::transform(blamed, branch.sizes, blamed.begin(), std::ranges::max);
      next.branches.push_back(std::move(branch.patterns));
    }
  }

  // A settled branch stays settled whatever is weighed, so coins that are genuine in all the others
  // are as good as ballast.
  std::vector<std::uint16_t> lot_of(parts.size());
  for (std::size_t at = 0; at < parts.size(); ++at) {
    if (parts[at] == 0) continue;
    if (!tags.empty()) {
      tags[at].ballast = blamed[at] == 0;
      next.tags.push_back(tags[at]);
    } else if (blamed[at] == 0) {
      next.pans.ballast += parts[at];
      continue;
    }
    lot_of[at] = static_cast<std::uint16_t>(next.sizes.size());
    next.sizes.push_back(parts[at]);
    next.origin.push_back(at);
  }
  next.game = prefix.game.after_clearing(prefix.suspects() - next.suspects());
  if (next.sizes.size() > kMaxLots) throw PositionTooLarge("a plan has too many different words");
  for (Patterns& branch : next.branches) branch = renumbered(branch, lot_of);
  return next;
}

Prefix prefix_of(const Knowledge& start, const Plan& made) {
  return NumberedPrefix(start, made).prefix;
}

Plan plan_of(const Knowledge& start, std::span<const Placement> placements, const Plan& made) {
  NumberedPrefix known(start, made);
  Plan plan = made;
  for (const Placement& placement : placements) {
    const Weighing cuts = numbered(known.lots, placement);
    known.weigh(plan.emplace_back(known.prefix.tags.empty() ? evened(cuts, known.ballast) : cuts));
  }
  return plan;
}

}  // namespace assay::plans
