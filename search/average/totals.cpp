#include "search/average/totals.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <vector>

#include "search/average/huffman.hpp"
#include "search/bounds/counting.hpp"
#include "search/moves/branches.hpp"
#include "search/moves/enumerate.hpp"
#include "search/moves/neighbour.hpp"

namespace assay::average {

namespace {

// The weighings of one position: a few from climbs, which often meet the bound; and then all, in
// passes that each let in weighings with a greater bound.
class TotalSearch {
 public:
  TotalSearch(const Position& position, Budget budget, Count floor, Count cutoff,
              const Settings& settings)
      : position_(position),
        budget_(budget),
        cases_(position.cases()),
        floor_(floor),
        bound_(position, settings),
        best_{cutoff} {
    for (const Range& cuts : whole_box(position_)) placements_ = multiply(placements_, cuts.size());
  }

  Total run(const Context& context) {
    if (!position_.instrument.tagged()) climb_while_worthwhile(context);  // it knows no tags
    if (best_.weighings <= floor_) return best_;
    const bool large =
        placements_ > tuning::kPlacementsWorthBoxes * context.settings().steps_of_one_box &&
        !builds_class_by_class(position_, budget_, context.settings());
    const auto boxes = BoxDivider(position_, context.settings()).pieces(large ? tuning::kBoxes : 1);
    for (Count low = bound_.total(), width = 1;
         std::max(low, floor_) < best_.weighings && put_off_.exchange(false);
         low += width, width *= tuning::kGrowthOfAPass) {
      order_of_best_ = Order{};
      context.find_first(boxes.size(), true, [&](std::size_t box, const Context& piece) {
        return search_box(boxes[box], {box + 1, 0}, low, low + width, piece);
      });
    }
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

  // Within a pass: the box, from 1, and the number of the move in it.
  using Order = std::pair<std::size_t, std::size_t>;

  // A weighing that parts no cases only adds to the total, and is never searched.
  Rank rank_of(const Placement& placement, OutcomeCounter& counter) const {
    counter.place(placement);
    const OutcomeCounts loads = counter.loads();
    const Count fullest = std::ranges::max(loads);
    if (fullest == cases_) return {};
    const Cut pans = total(placement);
    return {bound_.total_after(loads), fullest, std::max(pans.left, pans.right)};
  }

  // Each climb is twice as patient as the last, until listing every weighing would be as quick.
  void climb_while_worthwhile(const Context& context) {
    OutcomeCounter counter(position_);
    Count patience = 8 * (1 + position_.sizes.size()) * budget_for(cases_);
    for (int climbs = 0; climbs < tuning::kMostAverageClimbs && 16 * patience < placements_;
         ++climbs, patience *= 2) {
      Random random(patience);
      unsigned tries = 0;
      const auto go_on = [&](const Rank& rank) {
        if (tries++ % 64 == 0) Watch::poll();
        return rank.bound > bound_.total() || rank.fullest > (cases_ + 2) / 3;
      };
      auto [rank, placement] = walk_downhill(
          position_.sizes, position_.pans(), random, patience, Rank{},
          [&](const Placement& next) { return rank_of(next, counter); }, go_on);
      if (search({rank, std::move(placement)}, {}, floor_, context)) return;
    }
  }

  // Searches the weighings whose bound is from `low` up to `high`. True once one is found that no
  // later one can beat.
  bool search_box(const Box& box, Order order, Count low, Count high, const Context& context) {
    OutcomeCounter counter(position_);
    std::vector<Move> moves;
    bool found = false;
    const auto search_gathered = [&] {
      std::sort(moves.begin(), moves.end());
      const auto is_final = [&](std::size_t i, const Context& piece) {
        return search(moves[i], {order.first, order.second + i}, std::max(low, floor_), piece);
      };
      const bool parallel = cases_ > context.settings().cases_worth_threads / 16;
      found = context.find_first(moves.size(), parallel, is_final) < moves.size();
      order.second += moves.size();
      moves.clear();
    };
    const auto puts_off = [&](Count bound) {
      if (bound >= high && bound < kHuge && !put_off_) put_off_ = true;
      return bound >= high;
    };
    const auto gather = [&](const Placement& placement) {
      const Rank rank = rank_of(placement, counter);
      if (low <= rank.bound && !puts_off(rank.bound)) moves.push_back({rank, placement});
      // Batches grow, as the first few moves often do.
      if (moves.size() >
          std::min(tuning::kFirstMovesSorted + order.second, tuning::kMovesSortedAtOnce))
        search_gathered();
      return !found;
    };
    const auto too_uneven = [&](const Box& some) {
      for (std::size_t cls = 0; cls < position_.sizes.size(); ++cls)
        counter.place(cls, certain_coins(some, cls));
      return puts_off(bound_.total_after_at_least(counter.loads(), cases_));
    };
    enumerate(position_, budget_, box, gather, kNoStepLimit, context.settings(),
              bound_.bounds_boxes() ? BoxTest(too_uneven) : nullptr);
    if (!found) search_gathered();
    return found;
  }

  // What a move has to beat. It wins a tie against those that come after it.
  Count cutoff_of(Order order) {
    const std::scoped_lock lock(mutex_);
    return best_.weighings + (order < order_of_best_ ? 1 : 0);
  }

  // Whether the best so far is down to `floor`, and comes no later than this move.
  bool search(const Move& move, Order order, Count floor, const Context& context) {
    const Count cutoff = cutoff_of(order);
    if (cutoff <= floor) return true;
    if (move.rank.bound >= cutoff) return false;
    std::optional<Total> total = total_of(move.placement, cutoff, context);
    if (!total) return false;
    const std::scoped_lock lock(mutex_);
    if (std::pair(total->weighings, order) < std::pair(best_.weighings, order_of_best_)) {
      best_ = *total;
      order_of_best_ = order;
    }
    return total->weighings <= floor;
  }

  // Nothing unless it is below the cutoff.
  std::optional<Total> total_of(const Placement& placement, Count cutoff, const Context& context) {
    Watch::poll();
    std::vector<std::pair<Position, Count>> branches;  // with the bounds that `sum` holds for them
    Count sum = cases_;
    const Branches outcomes(position_, placement, budget_);
    for (const Outcome outcome : kOutcomes) {
      Position& branch = outcomes[outcome].position;
      if (settled(branch)) continue;
      const Count bound = least_total(branch, budget_ - 1, 0, context).weighings;
      sum = add(sum, bound);
      if (sum >= cutoff) return std::nullopt;
      branches.emplace_back(std::move(branch), bound);
    }
    Budget depth = 0;
    for (const auto& [branch, bound] : branches) {
      sum -= bound;
      const Total least = least_total(branch, budget_ - 1, cutoff - sum, context);
      sum = add(sum, least.weighings);
      if (sum >= cutoff) return std::nullopt;
      depth = std::max(depth, least.depth);
    }
    return Total{sum, true, depth + 1, placement};
  }

  const Position& position_;
  Budget budget_;
  Count cases_;
  Count placements_ = 1;  // far more than there are
  Count floor_;           // no strategy has a lower total
  TotalBound bound_;

  std::atomic<bool> put_off_{true};  // whether any weighing is left to a later pass
  std::mutex mutex_;
  Total best_;           // the cutoff, until a strategy beats it
  Order order_of_best_;  // zero unless this pass has found it
};

}  // namespace

Total least_total(const Position& position, Budget budget, Count cutoff, const Context& context) {
  if (settled(position)) return {0, true};
  const Key key = key_of(position, budget);
  Total total;
  PositionTable& table = context.search().table;
  if (const std::optional<Decision> known = table.find(key)) {
    const Placement* first = known->result.won_by<Placement>();
    total = {known->total, first != nullptr, known->effort, first ? *first : Placement{}};
  } else {
    total.weighings =
        exceeds_bound(position, budget) ? kHuge : TotalBound(position, context.settings()).total();
    if (total.weighings >= cutoff) table.store(key, {.total = total.weighings});
  }
  if (total.exact || total.weighings >= cutoff) return total;

  // Every strategy within the budget has a total below this.
  const Count any = position.cases() * budget + 1;
  total = TotalSearch(position, budget, total.weighings, std::min(cutoff, any), context.settings())
              .run(context);
  if (total.weighings == any) total.weighings = kHuge;
  table.store(
      key, {total.exact ? Result(Win(total.placement)) : Result(), total.depth, total.weighings});
  return total;
}

}  // namespace assay::average
