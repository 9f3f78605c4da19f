#include "search/moves/neighbour.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace assay {
namespace {

// Moves up to `most` coins of a random class that has some on the side `from`.
void move_coins(std::span<const Coins> sizes, Placement& placement, Side from, Side to, Coins most,
                Random& random) {
  const std::size_t first = random.below(placement.size());
  for (std::size_t step = 0; step < placement.size(); ++step) {
    const std::size_t cls = (first + step) % placement.size();
    Cut& cut = placement[cls];
    std::array sides{cut.left, cut.right, sizes[cls] - cut.left - cut.right};
    const Coins moved = std::min(most, sides[part(0, from)]);
    if (moved == 0) continue;
    sides[part(0, from)] -= moved;
    sides[part(0, to)] += moved;
    cut = {sides[0], sides[1]};
    return;
  }
}

}  // namespace

bool move_to_neighbour(std::span<const Coins> sizes, PanRule rule, Placement& placement,
                       Random& random) {
  const auto largest = static_cast<std::uint64_t>(std::ranges::max(sizes));
  const std::uint64_t scale = std::uint64_t{1} << random.below(std::bit_width(largest));
  const auto coins = static_cast<Coins>(1 + random.below(scale));
  const std::uint64_t from = random.below(3);
  const std::uint64_t to = (from + 1 + random.below(2)) % 3;
  move_coins(sizes, placement, static_cast<Side>(from), static_cast<Side>(to), coins, random);

  for (int repairs = 0; repairs < 8 && !rule.allows(total(placement)); ++repairs) {
    const auto [left, right] = total(placement);
    const Side fuller = left > right ? Side::left : Side::right;
    const Side emptier = left > right ? Side::right : Side::left;
    const Coins overload = rule.overload({left, right});
    const Coins surplus = std::max<Coins>(1, rule.shortfall({left, right}));
    const std::uint64_t way = random.below(3);
    if (overload > 0 || way == 0) {
      move_coins(sizes, placement, fuller, Side::off, overload > 0 ? overload : surplus, random);
    } else if (way == 1) {
      move_coins(sizes, placement, Side::off, emptier, surplus, random);
    } else {
      move_coins(sizes, placement, fuller, emptier, surplus / 2, random);
    }
  }
  return rule.allows(total(placement));
}

}  // namespace assay
