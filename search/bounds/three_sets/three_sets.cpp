#include "search/bounds/three_sets/three_sets.hpp"

#include <bit>

namespace assay::three_sets {
namespace {

// Past this many steps the search gives up, and allows the sets.
constexpr int kMostSteps = 20'000;

// For each part of the second set, the parts that the third may still use.
using Thirds = std::array<PartSet, kMaxParts>;

template <class Test>
bool any_part(PartSet parts, Test test) {
  for (; parts != 0; parts &= parts - 1)
    if (test(std::countr_zero(parts), parts & (parts - 1))) return true;
  return false;
}

// Chooses which parts each set takes coins from.
class SetSearch {
 public:
  SetSearch(const Suspects& suspects, Coins wanted) : suspects_(suspects), wanted_(wanted) {}

  // Adds some of the parts `later` to the first set.
  bool grow_first(PartSet first, PartSet later, const Thirds& thirds) {
    const PartSet seconds = parts_where(suspects_.parts, [&](int b) { return large(thirds[b]); });
    if (!large(seconds) || !large(first | later)) return false;
    if (++steps_ > kMostSteps) return true;
    if (large(first) && grow_second(first, 0, seconds, suspects_.parts, thirds)) return true;
    return any_part(later, [&](int a, PartSet rest) {
      Thirds fewer{};
      any_part(seconds, [&](int b, PartSet) {
        fewer[b] = thirds[b] & ~completing(a, b);
        return false;
      });
      return grow_first(first | 1U << a, rest, fewer);
    });
  }

 private:
  bool grow_second(PartSet first, PartSet second, PartSet later, PartSet third,
                   const Thirds& thirds) {
    if (!large(third) || !large(second | later)) return false;
    for (PartSet some = third; some != 0 && large(second); some = (some - 1) & third)
      if (++steps_ > kMostSteps || (large(some) && enough_coins({first, second, some})))
        return true;
    return any_part(later, [&](int b, PartSet rest) {
      return grow_second(first, second | 1U << b, rest, third & thirds[b], thirds);
    });
  }

  // The parts c such that some case has a fake in all three sets, whichever coins of a, b and c
  // they hold. If three different coins can be fake together, so can fewer; and a part too small to
  // give different coins gives the same.
  PartSet completing(int a, int b) const {
    const auto& sizes = suspects_.sizes;
    const PartSet both = 1U << a | 1U << b;
    if (a == b && sizes[a] == 1) return suspects_.with_one[a] | both;
    const bool together = (suspects_.with_one[a] >> b) % 2 == 1;
    const auto used_up = [&](int c) { return together && sizes[c] == (a == b ? 2 : 1); };
    return suspects_.with_two[a][b] | parts_where(both, used_up);
  }

  // No coin is in all three sets, and one in two of them is never fake with a coin of the other.
  bool enough_coins(const std::array<PartSet, 3>& sets) const {
    PartSet shared = 0;
    for (std::size_t other = 0; other < sets.size(); ++other) {
      const PartSet a = sets[(other + 1) % 3];
      const PartSet b = sets[(other + 2) % 3];
      const PartSet in_both =
          parts_where(a & b, [&](int c) { return (suspects_.with_one[c] & sets[other]) == 0; });
      if (coins(a | b) + coins(in_both) < 2 * wanted_) return false;
      shared |= in_both;
    }
    return coins(sets[0] | sets[1] | sets[2]) + coins(shared) >= 3 * wanted_;
  }

  template <class Test>
  static PartSet parts_where(PartSet parts, Test test) {
    for (PartSet rest = parts; rest != 0; rest &= rest - 1)
      if (!test(std::countr_zero(rest))) parts ^= rest & -rest;
    return parts;
  }

  Coins coins(PartSet parts) const {
    Coins sum = 0;
    for (; parts != 0; parts &= parts - 1) sum += suspects_.sizes[std::countr_zero(parts)];
    return sum;
  }

  bool large(PartSet parts) const { return coins(parts) >= wanted_; }

  const Suspects& suspects_;
  Coins wanted_;
  int steps_ = 0;
};

}  // namespace

bool may_have_three_sets(const Suspects& suspects, Coins wanted) {
  if (wanted <= 0 || suspects.parts == 0) return true;
  Thirds thirds;
  thirds.fill(suspects.parts);
  return SetSearch(suspects, wanted).grow_first(0, suspects.parts, thirds);
}

}  // namespace assay::three_sets
