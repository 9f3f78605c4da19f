#include "engine/model/piles.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>
#include <vector>

#include "assay/errors.hpp"
#include "engine/model/shares.hpp"

namespace assay {
namespace {

using BySide = std::array<Coins, kSideCount>;
using SideSet = unsigned;  // a bit for each side

constexpr SideSet kAllSides = 7;
constexpr bool has_side(SideSet sides, std::size_t side) { return (sides >> side & 1) != 0; }

// Coins that may go to any of some sides.
struct SpareCoins {
  std::array<Coins, kAllSides + 1> by_sides{};

  Coins confined_to(SideSet sides) const {
    Coins coins = 0;
    for (SideSet some = sides; some > 0; some = (some - 1) & sides) coins += by_sides[some];
    return coins;
  }

  // By Hall's theorem they can be dealt out as `wanted` just when this is nowhere negative.
  Coins room_in(SideSet sides, const BySide& wanted) const {
    Coins room = -confined_to(sides);
    for (std::size_t side = 0; side < kSideCount; ++side)
      room += has_side(sides, side) ? wanted[side] : 0;
    return room;
  }
};

// Cuts one class after the other, and tests a pattern as soon as its last class is cut.
//
// A part with as many coins as its class ever has fakes gives the same tilts as any larger one. So
// a cut is tried with parts up to that size only, and the coins that it leaves are spare: they may
// join any such part. They are dealt out at the end, to bring the piles to their size.
class PileSearch {
 public:
  explicit PileSearch(const Position& position)
      : position_(position),
        equal_(position.goal == Goal::equal),
        classes_(position.sizes.size() + 1),
        parts_(kSideCount * classes_.size()),
        spread_(parts_, Fits{this}) {
    for (std::size_t cls = 0; cls < position.sizes.size(); ++cls)
      classes_[cls].size = position.is_ballast(cls) ? 0 : position.sizes[cls];
    classes_.back().size = position.cleared;
    for (const Pattern pattern : position.patterns) {
      for (const Term& term : pattern.terms) {
        Class& own = classes_[term.cls];
        own.plenty = std::max<Coins>(own.plenty, term.fakes());
        own.mixed = own.mixed || std::max(term.heavy, term.light) < own.size;
      }
      classes_[pattern.terms.empty() ? 0 : pattern.terms.back().cls].completes.push_back(
          {pattern.terms, 0, pattern.amounts});
    }
  }

  std::optional<Placement> run() {
    const Coins coins = position_.suspects() + position_.cleared;
    if (coins < 2 * std::max<Coins>(position_.wanted, 1) || !cut_from(0, {}, coins))
      return std::nullopt;
    return deal_spare_coins();
  }

 private:
  struct Class {
    Coins size = 0;
    Coins plenty = 0;    // the most fakes that it holds
    bool mixed = false;  // in some case, its coins are not all alike
    std::vector<Pattern> completes{};
    SideSet open = 0;  // the sides of its cut that may take its spare coins
    Coins spare = 0;
  };

  struct Fits {
    PileSearch* search;
    bool operator()(int tilt, const Pattern&) const {
      search->step();
      return (tilt == 0) == search->equal_;
    }
  };

  void step() {
    Watch::count(1);
    if (++steps_ > kMaxPileSteps)
      throw PositionTooLarge(
          fmt::format("the piles of a position take more than {} steps, the limit", kMaxPileSteps));
  }

  // `placed` has the coins of the earlier cuts, without their spare ones. All classes hold `coins`.
  bool cut_from(std::size_t cls, BySide placed, Coins coins) {
    if (cls == classes_.size()) return piles_fill(placed, coins);
    Class& own = classes_[cls];
    const Coins pile = position_.wanted > 0 ? position_.wanted : coins / 2;
    const Coins most_off = coins - 2 * std::max<Coins>(position_.wanted, 1);
    for (Coins left = std::min(own.plenty, pile - placed[0]); left >= 0; --left) {
      // Swapped piles are as good, so the left one is begun first.
      const Coins most_right = placed[0] + placed[1] == 0 ? left : pile - placed[1];
      for (Coins right = std::min({own.plenty, most_right, own.size - left}); right >= 0; --right) {
        const Coins rest = own.size - left - right;
        const Coins most = std::min(rest, own.plenty);
        for (Coins off = std::max(left, right) == own.plenty ? 0 : most;
             off <= std::min(most, most_off - placed[2]); ++off) {
          if (try_cut(cls, {left, right, off}, placed, coins)) return true;
        }
      }
    }
    return false;
  }

  bool try_cut(std::size_t cls, const BySide& cut, BySide placed, Coins coins) {
    step();
    Class& own = classes_[cls];
    // Swapping unlike coins of two parts changes the tilt, which equal piles cannot allow.
    if (equal_ && own.mixed && std::ranges::count(cut, 0) < 2) return false;
    own.open = 0;
    own.spare = own.size - std::reduce(cut.begin(), cut.end());
    for (std::size_t side = 0; side < kSideCount; ++side) {
      parts_[part(cls, kSides[side])] = cut[side];
      placed[side] += cut[side];
      own.open |= cut[side] == own.plenty ? 1U << side : 0;
    }
    const auto fails = std::ranges::find_if_not(own.completes, std::ref(spread_));
    if (fails != own.completes.end()) {
      std::iter_swap(fails, own.completes.begin());  // it is likely to fail the next cut too
      return false;
    }
    spare_.by_sides[own.open] += own.spare;
    if (cut_from(cls + 1, placed, coins)) return true;
    spare_.by_sides[own.open] -= own.spare;
    return false;
  }

  // Without a stated size, the piles are the smallest that hold the coins which must be in them.
  bool piles_fill(const BySide& placed, Coins coins) {
    const Coins pile = position_.wanted > 0
                           ? position_.wanted
                           : std::max({Coins{1}, placed[0] + spare_.confined_to(1),
                                       placed[1] + spare_.confined_to(2),
                                       (placed[0] + placed[1] + spare_.confined_to(3) + 1) / 2});
    wanted_ = {pile - placed[0], pile - placed[1], coins - 2 * pile - placed[2]};
    for (SideSet sides = 1; sides < kAllSides; ++sides)
      if (spare_.room_in(sides, wanted_) < 0) return false;
    return true;
  }

  // Each side takes as many coins of each class as leaves room for those of the others.
  Placement deal_spare_coins() {
    Placement piles;
    for (std::size_t cls = 0; cls < classes_.size(); ++cls) {
      Class& own = classes_[cls];
      for (std::size_t side = 0; side < kSideCount; ++side) {
        Coins coins = has_side(own.open, side) ? own.spare : 0;
        for (SideSet sides = 1; sides < kAllSides; ++sides)
          if (has_side(sides, side) && (own.open & ~sides) != 0)
            coins = std::min(coins, spare_.room_in(sides, wanted_));
        parts_[part(cls, kSides[side])] += coins;
        own.spare -= coins;
        spare_.by_sides[own.open] -= coins;
        wanted_[side] -= coins;
      }
      piles.push_back({parts_[part(cls, Side::left)], parts_[part(cls, Side::right)]});
    }
    return piles;
  }

  const Position& position_;
  bool equal_;
  std::vector<Class> classes_;  // the last holds the cleared suspects
  std::vector<Coins> parts_;
  Spreader<Fits> spread_;
  SpareCoins spare_;
  BySide wanted_{};
  Count steps_ = 0;
};

}  // namespace

std::optional<Placement> find_piles(const Position& position) { return PileSearch(position).run(); }

}  // namespace assay
