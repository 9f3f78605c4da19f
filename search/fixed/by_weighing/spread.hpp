// The ways in which the fakes of a pattern can lie on the pans and off them.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "engine/model/placement.hpp"

namespace assay::fixed {

// Calls visit(outcome, pattern, cases) for each pattern over `parts` that refines a given one, once
// for each outcome that it can report, with the lies that it then has left. Unlike split(), it
// serves all three outcomes at once and keeps the numbering of the parts.
template <class Visit>
class Spread {
 public:
  Spread(std::span<const Coins> parts, Visit visit) : parts_(parts), visit_(visit) {}

  // Stops, and returns false, as soon as `visit` does.
  bool operator()(const Pattern& pattern) {
    pattern_ = pattern;
    return from_term(0, {});
  }

 private:
  struct Placed {
    std::size_t terms = 0;
    int tilt = 0;
    Count cases = 1;
  };

  bool from_term(std::size_t next, Placed placed) {
    if (next == pattern_.terms.size()) return report(placed);
    const Term term = pattern_.terms[next];
    if (term.fakes() > 1) return from_side(next, 0, term.heavy, term.light, placed);
    for (int side = 0; side < 3; ++side) {
      if (parts_[3 * term.cls + side] == 0) continue;
      if (!from_term(next + 1, put(placed, term.cls, side, term.heavy, term.light))) return false;
    }
    return true;
  }

  // Shares `heavy` and `light` fakes of the term `next` between the sides from `side` on.
  bool from_side(std::size_t next, int side, int heavy, int light, Placed placed) {
    if (heavy + light == 0) return from_term(next + 1, placed);
    const std::size_t lot = pattern_.terms[next].cls;
    const Coins room = parts_[3 * lot + side];
    const bool last = side == 2;
    for (int h = last ? heavy : 0; h <= heavy; ++h) {
      for (int l = last ? light : 0; l <= light && h + l <= room; ++l) {
        const Placed more = h + l == 0 ? placed : put(placed, lot, side, h, l);
        if (!from_side(next, side + 1, heavy - h, light - l, more)) return false;
      }
    }
    return true;
  }

  Placed put(Placed placed, std::size_t lot, int side, int heavy, int light) {
    constexpr std::array kLean{1, -1, 0};  // by Side
    const std::size_t at = 3 * lot + side;
    terms_[placed.terms] = {static_cast<std::uint16_t>(at), static_cast<std::uint8_t>(heavy),
                            static_cast<std::uint8_t>(light)};
    return {placed.terms + 1, placed.tilt + kLean[side] * (heavy - light),
            multiply(placed.cases, arrangements(parts_[at], heavy, light))};
  }

  bool report(Placed placed) {
    const std::span<const Term> terms(terms_.data(), placed.terms);
    const Outcome truth = outcome_of(placed.tilt);
    if (pattern_.lies == 0) return visit_(truth, Pattern{terms, 0}, placed.cases);
    return std::ranges::all_of(kOutcomes, [&](Outcome outcome) {
      const int lies = pattern_.lies - (outcome == truth ? 0 : 1);
      return visit_(outcome, Pattern{terms, lies}, placed.cases);
    });
  }

  std::span<const Coins> parts_;
  Visit visit_;
  Pattern pattern_;
  std::array<Term, kMaxFakes> terms_;
};

}  // namespace assay::fixed
