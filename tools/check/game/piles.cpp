#include "tools/check/game/piles.hpp"

#include <algorithm>
#include <array>

#include "tools/check/game/balance.hpp"

namespace assay::check {
namespace {

bool meets_the_goal(const Puzzle& puzzle, const Division& division, const Terms& terms) {
  return division.all_spreads(terms, [&](const Terms& spread) {
    return (tilt_of(spread) == 0) == (puzzle.goal == Goal::equal);
  });
}

// A part with as many coins as its class ever has fakes can tilt in all the ways that a larger one
// can. So each part is tried with at most that many, and then stands for all larger sizes too.
class PileWalk {
 public:
  PileWalk(const Puzzle& puzzle, const Position& position, Coins cleared, Coins more_parts)
      : puzzle_(puzzle),
        position_(position),
        division_(into_three_parts(position.sizes.size())),
        plenty_(position.most_fakes_by_class()),
        stays_whole_(position.sizes.size()),
        ending_in_(position.sizes.size() + 1),
        coins_(cleared),
        more_parts_(more_parts) {
    for (const Pattern& pattern : position.patterns) {
      // Swapping unlike coins of two parts changes the tilt, which equal piles do not allow.
      for (const Term& term : without_amounts(pattern.terms))
        if (std::max(term.heavy, term.light) < position.sizes[term.cls])
          stays_whole_[term.cls] = puzzle.goal == Goal::equal;
      ending_in_[pattern.terms.empty() ? 0 : pattern.terms.back().cls + 1].push_back(&pattern);
    }
    for (std::size_t cls = 0; cls < plenty_.size(); ++cls)
      coins_ += plenty_[cls] > 0 ? position.sizes[cls] : 0;
  }

  // `bound` is by set of sides, with a bit for each: the coins so far that cannot go elsewhere.
  // Swapped piles are as good, so the class with which they are `begun` has no more on the right.
  bool cut_from(std::size_t cls, const std::array<Coins, 8>& bound, bool begun) {
    if (!piles_can_hold(bound)) return false;
    for (const Pattern*& pattern : ending_in_[cls]) {
      if (meets_the_goal(puzzle_, division_, pattern->terms)) continue;
      std::swap(pattern, ending_in_[cls].front());  // it is likely to fail the next cut too
      return false;
    }
    if (cls == plenty_.size()) return true;
    const Coins plenty = plenty_[cls];
    if (plenty == 0) return cut_from(cls + 1, bound, begun);
    const Coins size = position_.sizes[cls];
    const Coins most = puzzle_.k > 0 ? std::min(plenty, puzzle_.k) : plenty;
    for (Coins left = std::min(most, size); left >= 0; --left) {
      for (Coins right = std::min(begun ? most : left, size - left); right >= 0; --right) {
        const Coins most_off = std::min(plenty, size - left - right);
        for (Coins off = std::max(left, right) == plenty ? 0 : most_off; off <= most_off; ++off)
          if (cut(cls, {left, right, off}, bound, begun || left > 0)) return true;
        // With fewer on the right, there would be three parts too.
        if (more_parts_ < 2 && left > 0 && right > 1 && std::max(left, right) < plenty &&
            most_off > 0)
          right = 1;
      }
    }
    return false;
  }

 private:
  bool cut(std::size_t cls, const std::array<Coins, 3>& parts, std::array<Coins, 8> bound,
           bool begun) {
    const Coins more_parts = 2 - std::ranges::count(parts, 0);
    if (more_parts > (stays_whole_[cls] ? 0 : more_parts_)) return false;
    unsigned growing = 0;
    for (unsigned side = 0; side < 3; ++side) {
      division_.sizes[3 * cls + side] = parts[side];
      if (parts[side] == plenty_[cls]) growing |= 1U << side;
    }
    const Coins more = position_.sizes[cls] - parts[0] - parts[1] - parts[2];
    for (unsigned sides = 1; sides < bound.size(); ++sides) {
      for (unsigned side = 0; side < 3; ++side) bound[sides] += (sides >> side & 1) * parts[side];
      if ((growing & ~sides) == 0) bound[sides] += more;
    }
    more_parts_ -= more_parts;
    const bool found = cut_from(cls + 1, bound, begun);
    more_parts_ += more_parts;
    return found;
  }

  // Hall's theorem: all coins find a side just when no set of sides has more bound to it than it
  // holds. If any size will do, the smallest that the piles allow leaves the most room off them.
  bool piles_can_hold(const std::array<Coins, 8>& bound) const {
    const Coins pile =
        puzzle_.k > 0 ? puzzle_.k : std::max({Coins{1}, bound[1], bound[2], (bound[3] + 1) / 2});
    const std::array room{pile, pile, coins_ - 2 * pile};
    for (unsigned sides = 1; sides < bound.size(); ++sides)
      if (bound[sides] >
          (sides & 1) * room[0] + (sides >> 1 & 1) * room[1] + (sides >> 2) * room[2])
        return false;
    return true;
  }

  const Puzzle& puzzle_;
  const Position& position_;
  Division division_;
  std::vector<Coins> plenty_;
  std::vector<bool> stays_whole_;
  std::vector<std::vector<const Pattern*>> ending_in_;  // by the number of classes that they need
  Coins coins_;                                         // that may be in the piles
  Coins more_parts_;  // that the classes may still have, beyond one each
};

}  // namespace

bool are_piles(const Puzzle& puzzle, const Position& position,
               const std::vector<Coins>& part_sizes) {
  Division division = into_three_parts(position.sizes.size());
  division.sizes = part_sizes;
  return std::ranges::all_of(position.patterns, [&](const Pattern& pattern) {
    return meets_the_goal(puzzle, division, pattern.terms);
  });
}

bool has_piles(const Puzzle& puzzle, const Position& position, Coins cleared) {
  // The first walks are only short cuts to the piles that are nearly whole classes.
  return std::ranges::any_of(
      std::array<Coins, 3>{0, 1, 2 * std::ssize(position.sizes)}, [&](Coins more_parts) {
        return PileWalk(puzzle, position, cleared, more_parts).cut_from(0, {}, false);
      });
}

}  // namespace assay::check
