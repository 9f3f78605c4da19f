// The ways in which fakes can lie on the pans and off them. Everything that follows a weighing on
// classes, to split a position or only to count its cases, goes through these walks.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <optional>
#include <span>
#include <vector>

#include "engine/model/amounts.hpp"
#include "engine/rules/placement.hpp"

namespace assay {

// The coins of a class on each side. They may leave some out: then cases with a fake there are too.
struct Parts {
  Coins left = 0;
  Coins right = 0;
  Coins off = 0;

  bool operator==(const Parts&) const = default;
};

inline Parts parts_of(const Cut& cut, Coins size) {
  return {cut.left, cut.right, size - cut.left - cut.right};
}

// The sizes of the parts that `placement` cuts classes of these sizes into, by part(cls, side).
inline std::vector<Coins> part_sizes(std::span<const Coins> sizes, const Placement& placement) {
  std::vector<Coins> parts(kSideCount * sizes.size());
  for (std::size_t cls = 0; cls < sizes.size(); ++cls) {
    const auto [left, right, off] = parts_of(placement[cls], sizes[cls]);
    assert(left >= 0 && right >= 0 && off >= 0);
    std::ranges::copy(std::array{left, right, off}, &parts[part(cls, Side::left)]);
  }
  return parts;
}

struct Fakes {
  int heavy = 0;
  int light = 0;

  int count() const { return heavy + light; }
  Count ways_among(Coins coins) const { return arrangements(coins, heavy, light); }
};

// The fakes of one term, side by side.
struct Share {
  Fakes left{};
  Fakes right{};
  Fakes off{};

  // What they add to the lead of the left pan over the right.
  int tilt() const { return left.heavy - left.light - right.heavy + right.light; }
};

// Visits each way to share the fakes of `term` among `parts`. Returns false as soon as `visit`
// does.
template <class Visit>
bool for_each_share(Term term, const Parts& parts, const Visit& visit) {
  const Fakes all{term.heavy, term.light};
  if (all.count() == 1) {
    return (parts.left == 0 || visit(Share{.left = all})) &&
           (parts.right == 0 || visit(Share{.right = all})) &&
           (parts.off == 0 || visit(Share{.off = all}));
  }
  const auto each_division = [](Fakes fakes, Coins here, Coins elsewhere, const auto& then) {
    const auto least = static_cast<int>(std::max<Coins>(0, fakes.count() - elsewhere));
    for (int heavy = std::max(0, least - fakes.light); heavy <= fakes.heavy && heavy <= here;
         ++heavy) {
      for (int light = std::max(0, least - heavy); light <= fakes.light && heavy + light <= here;
           ++light) {
        if (!then(Fakes{heavy, light}, Fakes{fakes.heavy - heavy, fakes.light - light}))
          return false;
      }
    }
    return true;
  };
  return each_division(all, parts.left, parts.right + parts.off, [&](Fakes left, Fakes rest) {
    return each_division(rest, parts.right, parts.off, [&](Fakes right, Fakes off) {
      return visit(Share{left, right, off});
    });
  });
}

// The most that the fakes of `term` can add to the lead of the left pan. Heavy ones go left and
// light ones right while there is room, the others off, and only then to the wrong pan.
inline int most_tilt(Term term, const Parts& parts) {
  const Coins helping =
      std::min<Coins>(term.heavy, parts.left) + std::min<Coins>(term.light, parts.right);
  return static_cast<int>(helping - std::max<Coins>(0, term.fakes() - helping - parts.off));
}

// Calls visit(fakes, tilt) for each way to spread `fakes` over the parts of their classes, with
// parts in place of classes. Returns false as soon as `visit` does.
template <class Visit>
bool for_each_spread(UnequalFakes& fakes, std::span<const Coins> parts, const Visit& visit,
                     std::size_t next = 0, int tilt = 0) {
  if (next == fakes.size()) return visit(fakes, tilt);
  const Fake fake = fakes[next];
  for (const Side side : kSides) {
    Fake placed = fake;
    placed.cls = static_cast<std::uint16_t>(part(fake.cls, side));
    const std::span earlier(fakes.begin(), next);
    if (std::ranges::count(earlier, placed.cls, &Fake::cls) >= parts[placed.cls]) continue;
    // Fakes that are alike go to their parts in order, so that no spread comes twice.
    if (next > 0 && earlier.back() > placed && earlier.back().amount == fake.amount &&
        earlier.back().light == fake.light)
      continue;
    fakes[next] = placed;
    const bool more =
        for_each_spread(fakes, parts, visit, next + 1, tilt + leverage(side) * fake.excess());
    fakes[next] = fake;
    if (!more) return false;
  }
  return true;
}

inline constexpr Range kAnyTilt{-kNoPanLimit, kNoPanLimit};

// Tells patterns over classes in terms of the parts of a weighing. It calls visit(tilt, pattern)
// for each such pattern.
template <class Visit>
class Spreader {
 public:
  // `parts` may change between calls.
  Spreader(std::span<const Coins> parts, Visit visit) : parts_(parts), visit_(visit) {}

  // Leaves out the tilts that are not `wanted`. Returns false as soon as `visit` does.
  bool operator()(const Pattern& pattern, Range wanted = kAnyTilt) {
    pattern_ = pattern;
    wanted_ = wanted;
    if (pattern.amounts == 0) return spread(0, 0, 0, wanted == kAnyTilt ? 0 : pattern.fakes());
    UnequalFakes fakes(pattern);
    return for_each_spread(fakes, parts_, [&](UnequalFakes& placed, int tilt) {
      return !wanted.contains(tilt) || visit_(tilt, placed.pattern(pattern.lies));
    });
  }

 private:
  bool spread(std::size_t next, std::size_t length, int tilt, int unplaced) {
    Watch::count(1);
    if (tilt - unplaced > wanted_.high || tilt + unplaced < wanted_.low) return true;
    if (next == pattern_.terms.size())
      return visit_(tilt, Pattern{{terms_.data(), length}, pattern_.lies});
    const Term term = pattern_.terms[next];
    const std::size_t first = part(term.cls, Side::left);
    const Parts parts{parts_[first], parts_[first + 1], parts_[first + 2]};
    return for_each_share(term, parts, [&](const Share& share) {
      const std::size_t end =
          put(put(put(length, first, share.left), first + 1, share.right), first + 2, share.off);
      return spread(next + 1, end, tilt + share.tilt(), unplaced - term.fakes());
    });
  }

  std::size_t put(std::size_t length, std::size_t cls, Fakes fakes) {
    if (fakes.count() == 0) return length;
    if (length == kMaxTerms) Patterns::refuse_terms();
    terms_[length] = term_of(cls, fakes.heavy, fakes.light);
    return length + 1;
  }

  std::span<const Coins> parts_;
  Visit visit_;
  Range wanted_;
  Pattern pattern_;
  std::array<Term, kMaxTerms> terms_;
};

// A visitor for a Spreader. It calls visit(outcome, pattern) for each outcome that the instrument
// can report of a pattern, with the lies that the pattern then has left.
template <class Visit>
struct Reporter {
  Instrument instrument;
  Visit visit;
  bool by_sign = instrument.premises().has({Premise::leads_tip, Premise::ties_balance});

  bool operator()(int tilt, const Pattern& pattern) const {
    if (by_sign && pattern.lies == 0) return visit(sign_of(tilt), pattern);
    return std::ranges::all_of(instrument.outcomes(), [&](Outcome outcome) {
      const int lies = pattern.lies - (instrument.tilts_of(outcome).contains(tilt) ? 0 : 1);
      return lies < 0 || visit(outcome, Pattern{pattern.terms, lies, pattern.amounts});
    });
  }
};

template <class Visit>
Reporter(Instrument, Visit) -> Reporter<Visit>;

}  // namespace assay
