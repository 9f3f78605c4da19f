#include "search/average/totals.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

#include "search/average/huffman.hpp"
#include "search/bounds/counting.hpp"
#include "search/moves/branches.hpp"
#include "search/moves/enumerate.hpp"
#include "search/moves/neighbour.hpp"
#include "search/runtime/key.hpp"

namespace assay::average {
namespace {

// Each weighing that is tried parts some cases, so a budget past that many is no limit.
Key key_of(const Position& position, Budget budget) {
  return {position, static_cast<Budget>(std::min<Count>(budget, position.cases()))};
}

}  // namespace

// The weighings of one position: a few from climbs, which often meet the bound, and then all.
class Totals::Search {
 public:
  Search(Totals& totals, const Position& position, Budget budget, Count floor, Count cutoff,
         const Poll& poll)
      : totals_(totals),
        position_(position),
        budget_(budget),
        poll_(poll),
        cases_(position.cases()),
        floor_(floor),
        bound_(position, totals.settings_),
        counter_(position, poll),
        best_{cutoff} {}

  Total run() {
    climb_while_worthwhile();
    std::vector<Move> moves;
    const auto search_gathered = [&] {
      std::sort(moves.begin(), moves.end());
      for (const Move& move : moves) search(move);
      moves.clear();
    };
    const auto gather = [&](const Placement& placement) {
      if (const Rank rank = rank_of(placement); rank.bound < best_.weighings) {
        moves.push_back({rank, placement});
      }
      if (moves.size() == tuning::kMovesSortedAtOnce) search_gathered();
      return !done();
    };
    if (!done())
      enumerate(position_, budget_, whole_box(position_), poll_, gather, kNoStepLimit,
                totals_.settings_);
    search_gathered();
    return best_;
  }

 private:
  struct Rank {
    Count bound = kHuge;
    Count fullest = 0;
    Coins weighed = 0;

    auto operator<=>(const Rank&) const = default;
  };

  struct Move {
    Rank rank;
    Placement placement;

    auto operator<=>(const Move&) const = default;
  };

  bool done() const { return best_.weighings <= floor_; }

  // A weighing that parts no cases only adds to the total, and is never searched.
  Rank rank_of(const Placement& placement) {
    counter_.place(placement);
    const OutcomeCounts loads = counter_.loads();
    const Count fullest = std::ranges::max(loads);
    if (fullest == cases_) return {};
    const Cut pans = total(placement);
    return {bound_.total_after(loads), fullest, std::max(pans.left, pans.right)};
  }

  // Each climb is twice as patient as the last, until listing every weighing would be as quick.
  void climb_while_worthwhile() {
    Count placements = 1;
    for (const Range& cuts : whole_box(position_)) placements = multiply(placements, cuts.size());
    Count patience = 8 * (1 + position_.sizes.size()) * budget_for(cases_);
    for (int climbs = 0;
         climbs < tuning::kMostAverageClimbs && 16 * patience < placements && !done(); ++climbs) {
      search(climb(patience));
      patience *= 2;
    }
  }

  Move climb(Count patience) {
    Random random(patience);
    unsigned tries = 0;
    const auto go_on = [&](const Rank&) {
      if (tries++ % 64 == 0) poll_();
      return true;
    };
    auto [rank, placement] = walk_downhill(
        position_.sizes, pan_rule_of(position_), random, patience, Rank{},
        [&](const Placement& next) { return rank_of(next); }, go_on);
    return {rank, std::move(placement)};
  }

  void search(const Move& move) {
    if (move.rank.bound >= best_.weighings || done()) return;
    poll_();
    std::vector<std::pair<Position, Count>> branches;  // with the bounds that `sum` holds for them
    Count sum = cases_;
    const Branches outcomes(position_, move.placement, budget_, poll_);
    for (const Outcome outcome : kOutcomes) {
      Position& branch = outcomes[outcome].position;
      if (settled(branch)) continue;
      const Count bound = totals_.entry(branch, budget_ - 1).weighings;
      sum = add(sum, bound);
      if (sum >= best_.weighings) return;
      branches.emplace_back(std::move(branch), bound);
    }
    Budget depth = 0;
    for (const auto& [branch, bound] : branches) {
      sum -= bound;
      const Total& least = totals_.least(branch, budget_ - 1, best_.weighings - sum, poll_);
      sum = add(sum, least.weighings);
      if (sum >= best_.weighings) return;
      depth = std::max(depth, least.depth);
    }
    best_ = {sum, true, depth + 1, move.placement};
  }

  Totals& totals_;
  const Position& position_;
  Budget budget_;
  const Poll& poll_;
  Count cases_;
  Count floor_;  // no strategy has a lower total
  TotalBound bound_;
  OutcomeCounter counter_;
  Total best_;  // the cutoff, until a strategy beats it
};

Total& Totals::entry(const Position& position, Budget budget) {
  const auto [entry, fresh] = table_.try_emplace(key_of(position, budget).bytes);
  if (fresh) {
    entry->second = {
        exceeds_bound(position, budget) ? kHuge : TotalBound(position, settings_).total(),
        settled(position)};
  }
  return entry->second;
}

const Total& Totals::least(const Position& position, Budget budget, Count cutoff,
                           const Poll& poll) {
  Total& total = entry(position, budget);
  if (!total.exact && total.weighings < cutoff) {
    // Every strategy within the budget has a total below this.
    const Count any = position.cases() * budget + 1;
    total = Search(*this, position, budget, total.weighings, std::min(cutoff, any), poll).run();
    if (total.weighings == any) total.weighings = kHuge;
  }
  return total;
}

const Total& Totals::known(const Position& position, Budget budget) const {
  return table_.at(key_of(position, budget).bytes);
}

}  // namespace assay::average
