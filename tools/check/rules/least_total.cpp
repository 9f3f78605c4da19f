#include "tools/check/rules/least_total.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tools/check/base/errors.hpp"
#include "tools/check/base/joined.hpp"
#include "tools/check/game/settled.hpp"
#include "tools/check/rules/boxes.hpp"
#include "tools/check/rules/huffman.hpp"

namespace assay::check {

void require_at_least(const Puzzle& puzzle, const Position& position, int budget, Count total,
                      const std::set<Placement>& hinted) {
  if (huffman_bound(puzzle, position, budget) >= total) return;
  require(!settled(puzzle, position), "a position that is said to need a weighing is settled");
  require<Refused>(position.sizes.size() <= kMaxEnumeratedClasses,
                   "a position is past the limit of {} classes", kMaxEnumeratedClasses);
  const Count cases = position.cases();
  const bool all_differ = answers_differ(puzzle, position);
  const bool names_all = puzzle.goal == Goal::full || puzzle.goal == Goal::identify;
  const Boxes boxes(puzzle, position,
                    names_all ? Boxes::Order::by_halves : Boxes::Order::small_parts_first, hinted);
  Balance balance(puzzle, position);

  // Every case takes the first weighing. Those that lie wholly among the certain coins of a box
  // are in the same branch all over it.
  const auto costs_enough = [&](const auto& branches) {
    const std::array loads{branches[0].cases(), branches[1].cases(), branches[2].cases()};
    if (all_differ && cases + bound_on_branches(loads, cases) >= total) return true;
    Count sum = cases;
    for (const Position& branch : branches)
      sum = plus(sum, huffman_bound(puzzle, branch, budget - 1));
    return sum >= total;
  };

  std::vector<Coins> certain(3 * position.sizes.size());
  const auto falls = [&](const Box& box) {
    std::ranges::transform(box, certain.begin(), &Range::low);
    balance.weigh(certain);
    // A weighing that tells nothing only adds to the total.
    return (boxes.fixes_patterns(box) && balance.idle()) || costs_enough(balance.branches());
  };
  for (std::vector<Box> pending{boxes.whole()}; !pending.empty();) {
    Box& box = pending.back();
    if (!boxes.narrow(box) || boxes.needs_no_rule(box) || falls(box)) {
      pending.pop_back();
    } else if (Boxes::is_single(box)) {
      throw Invalid(fmt::format("the weighing [{}] may have a lower total",
                                joined(lowest_placement(box), ",")));
    } else {
      pending.push_back(boxes.divide(box));
    }
  }
}

}  // namespace assay::check
