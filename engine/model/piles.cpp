#include "engine/model/piles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <vector>

#include <cmath>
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

  // The classes may have so many parts between them, beyond one each.
  std::optional<Placement> run(int splits) {
    splits_left_ = splits;
    const Coins coins = position_.suspects() + position_.cleared;
    if (coins < 2 * std::max<Coins>(position_.wanted, 1) || !cut_from(0, {}, coins))
      return std::nullopt;
    return deal_spare_coins();
  }

  std::optional<Placement> run_plainly() {
    std::optional<Placement> whole = run(0);
    return whole ? whole : run(1);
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
    if (!equal_ && cls > 0 && some_case_may_balance(cls, placed)) return false;
    Class& own = classes_[cls];
    const Coins pile = position_.wanted > 0 ? position_.wanted : coins / 2;
    const Coins most_off = coins - 2 * std::max<Coins>(position_.wanted, 1);
    const Range lead = lead_of_the_left(placed);
    const Coins later = coins - std::reduce(placed.begin(), placed.end()) -
                        spare_.confined_to(kAllSides) - own.size;
    for (Coins left = std::min(own.plenty, pile - placed[0]); left >= 0; --left) {
      // Swapped piles are as good, so the left one is begun first.
      const Coins most_right = placed[0] + placed[1] == 0 ? left : pile - placed[1];
      const Coins top = std::min({own.plenty, most_right, own.size - left});
      // The later classes must even the piles, unless the spare coins of this one can.
      const Coins spare = own.size - own.plenty;
      const Coins high = lead.high + left + later + (left == own.plenty ? spare : 0);
      const Coins low = std::min(own.plenty, lead.low + left - later);
      for (Coins right = std::min(top, high); right >= std::max<Coins>(low, 0); --right) {
        const Coins rest = own.size - left - right;
        const Coins most = std::min(rest, own.plenty);
        const Coins least = std::max(left, right) == own.plenty ? 0 : most;
        const int pans = (left > 0 ? 1 : 0) + (right > 0 ? 1 : 0);
        for (Coins off = least;
             off <= std::min(pans > splits_left_ ? 0 : most, most_off - placed[2]); ++off)
          if (try_cut(cls, {left, right, off}, placed, coins)) return true;
        // Two piles and the rest would be too many parts.
        if (pans == 2 && splits_left_ < 2 && least > 0 && right > 1) right = 1;
      }
    }
    return false;
  }

  // In coins, however the spare ones are dealt.
  Range lead_of_the_left(const BySide& placed) const {
    Range lead{placed[0] - placed[1], placed[0] - placed[1]};
    for (SideSet sides = 1; sides <= kAllSides; ++sides) {
      lead.high += has_side(sides, 0) ? spare_.by_sides[sides] : 0;
      lead.low -= has_side(sides, 1) ? spare_.by_sides[sides] : 0;
    }
    return lead;
  }

  // Whether the piles are equal in some case, however the classes from `cls` on are cut. Those must
  // even the numbers of coins, which nearly fixes their mean tilt over the cases of a pattern. And
  // they can tilt by no more than that mean, and by no less.
  bool some_case_may_balance(std::size_t cls, const BySide& placed) {
    const Range lead = lead_of_the_left(placed);
    const Pattern pattern = position_.patterns[position_.patterns.size() / 2];
    if (pattern.amounts != 0 || std::min(pattern.heavy(), pattern.light()) > 0) return false;
    const auto later = std::ranges::lower_bound(pattern.terms, cls, {}, &Term::cls);
    const auto [own, by_ones] = tilts_of({{pattern.terms.begin(), later}}).value();
    if (!by_ones) return false;
    const auto per_coin = [&](std::size_t at) {
      const auto term = std::ranges::find(later, pattern.terms.end(), at, &Term::cls);
      if (term == pattern.terms.end()) return 0.0;
      return (term->heavy - term->light) / static_cast<double>(classes_[at].size);
    };
    const double usual = per_coin(cls);
    double spread = 0;
    for (std::size_t at = cls; at < classes_.size(); ++at)
      spread += std::abs(per_coin(at) - usual) * static_cast<double>(classes_[at].size);
    const auto [least, most] = std::minmax(
        {-usual * static_cast<double>(lead.low), -usual * static_cast<double>(lead.high)});
    return static_cast<double>(own.high) + least - spread > -0.5 &&
           static_cast<double>(own.low) + most + spread < 0.5;
  }

  bool try_cut(std::size_t cls, const BySide& cut, BySide placed, Coins coins) {
    step();
    Class& own = classes_[cls];
    // Swapping unlike coins of two parts changes the tilt, which equal piles cannot allow.
    const int splits = std::max(0, 2 - static_cast<int>(std::ranges::count(cut, 0)));
    if (splits > (equal_ && own.mixed ? 0 : splits_left_)) return false;
    own.open = 0;
    own.spare = own.size - std::reduce(cut.begin(), cut.end());
    for (std::size_t side = 0; side < kSideCount; ++side) {
      parts_[part(cls, kSides[side])] = cut[side];
      placed[side] += cut[side];
      own.open |= cut[side] == own.plenty ? 1U << side : 0;
    }
    const auto fails =
        std::ranges::find_if_not(own.completes, [&](const Pattern& one) { return fits(one); });
    if (fails != own.completes.end()) {
      std::iter_swap(fails, own.completes.begin());  // it is likely to fail the next cut too
      return false;
    }
    spare_.by_sides[own.open] += own.spare;
    splits_left_ -= splits;
    if (cut_from(cls + 1, placed, coins)) return true;
    splits_left_ += splits;
    spare_.by_sides[own.open] -= own.spare;
    return false;
  }

  struct Tilts {
    Range range;
    bool by_ones = false;
  };

  // By counting, where the fakes of each class are alike. Their tilts then run from the least to
  // the most: by ones if a fake can go between a pile and the rest, and else by twos.
  std::optional<Tilts> tilts_of(const Pattern& pattern) const {
    Tilts tilts;
    for (const Term& term : pattern.terms) {
      if (pattern.amounts != 0 || std::min(term.heavy, term.light) > 0) return std::nullopt;
      const Coins* own = &parts_[part(term.cls, Side::left)];
      const Range some{-most_tilt(term, {own[1], own[0], own[2]}),
                       most_tilt(term, {own[0], own[1], own[2]})};
      tilts = {{tilts.range.low + some.low, tilts.range.high + some.high},
               tilts.by_ones || (own[2] > 0 && some.size() > 1)};
    }
    return tilts;
  }

  bool fits(const Pattern& pattern) {
    step();
    const std::optional<Tilts> tilts = tilts_of(pattern);
    if (!tilts) return spread_(pattern);
    if (equal_) return tilts->range == Range{0, 0};
    return !tilts->range.contains(0) || (!tilts->by_ones && tilts->range.low % 2 != 0);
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
  int splits_left_ = 0;
};

}  // namespace

std::optional<Placement> find_piles(const Position& position) {
  PileSearch search(position);
  std::optional<Placement> piles =
      position.goal == Goal::unequal ? search.run_plainly() : std::nullopt;
  return piles ? piles : search.run(std::numeric_limits<int>::max());
}

bool has_plain_piles(const Position& position) {
  return PileSearch(position).run_plainly().has_value();
}

}  // namespace assay
