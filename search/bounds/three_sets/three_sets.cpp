#include "search/bounds/three_sets/three_sets.hpp"

#include <bit>

#include "search/runtime/tuning.hpp"

namespace assay::three_sets {
namespace {

// For each part of the second set, the parts that the third may still use.
using Thirds = std::array<PartSet, kMaxParts>;

template <class Test>
bool any_part(PartSet parts, Test test) {
  for (; parts != 0; parts &= parts - 1)
    if (test(std::countr_zero(parts), parts & (parts - 1))) return true;
  return false;
}

// Chooses which parts each set takes coins from: its support. Every choice that three real sets
// could make is tried. When it runs out of steps it allows the sets, which refutes nothing.
class SetSearch {
 public:
  SetSearch(const Suspects& suspects, Coins wanted) : suspects_(suspects), wanted_(wanted) {
    for (std::size_t four = 0; four < sums_.size(); ++four)
      for (PartSet some = 1; some < 16; ++some)
        sums_[four][some] =
            sums_[four][some & (some - 1)] + suspects.sizes[4 * four + std::countr_zero(some)];
  }

  // Adds some of the parts `later` to the first set.
  bool grow_first(PartSet first, PartSet later, const Thirds& thirds) {
    const PartSet seconds = parts_where(suspects_.parts, [&](int b) { return large(thirds[b]); });
    if (!large(seconds) || !large(first | later)) return false;
    if (++steps_ > tuning::kMostThreeSetsSteps) return true;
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
      if (++steps_ > tuning::kMostThreeSetsSteps ||
          (large(some) && enough_coins({first, second, some})))
        return true;
    return any_part(later, [&](int b, PartSet rest) {
      return grow_second(first, second | 1U << b, rest, third & thirds[b], thirds);
    });
  }

  // The parts c such that, whichever coin x the first set takes from a, y the second from b and z
  // the third from c, one case has all of them fake. Such a case has a fake in all three sets, so
  // the third support must avoid c.
  //
  // Coins of a part are interchangeable, so with_two[a][b] settles it when x, y and z all differ.
  // When some of them coincide they are among three different coins of those parts, which a case
  // has fake, provided that the parts are large enough to hold three. Otherwise they must coincide:
  //   - a = b has one coin: x = y, and z is x or any coin that can be fake with it;
  //   - c is a or b, and x and y can use up all its coins: it is enough that two different coins of
  //     a and b can be fake together.
  // For example, let a and b have one coin each, which can be fake together. If the first set has
  // the one and the second the other, the third may have neither.
  PartSet completing(int a, int b) const {
    const auto& sizes = suspects_.sizes;
    const PartSet both = 1U << a | 1U << b;
    if (a == b && sizes[a] == 1) return suspects_.with_one[a] | both;
    const bool together = (suspects_.with_one[a] >> b) % 2 == 1;
    const auto used_up = [&](int c) { return together && sizes[c] == (a == b ? 2 : 1); };
    return suspects_.with_two[a][b] | parts_where(both, used_up);
  }

  // Whether the supports have coins enough. A suspect is fake in some case, so none is in all three
  // sets. One that is in two of them is never fake together with a coin of the third: the parts
  // `in_both` have the only such coins. Two sets hold 2 * wanted places, filled by the coins of
  // their supports once, and by those of `in_both` twice; and likewise all three.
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
    return sums_[0][parts % 16] + sums_[1][parts / 16 % 16] + sums_[2][parts / 256 % 16] +
           sums_[3][parts / 4096];
  }

  bool large(PartSet parts) const { return coins(parts) >= wanted_; }

  const Suspects& suspects_;
  Coins wanted_;
  std::array<std::array<Coins, 16>, kMaxParts / 4> sums_{};  // of each subset of four parts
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
