#include "engine/model/split.hpp"

#include <algorithm>
#include <array>

namespace assay {
namespace {

// Spreads the fakes of each pattern over the parts of their classes in every way, and keeps the
// spreads that fit the reported outcome.
class Spreader {
 public:
  Spreader(Position& parts, Outcome outcome, const Poll& poll)
      : parts_(parts), outcome_(outcome), poll_(poll) {}

  void spread(const Pattern& pattern) {
    pattern_ = pattern;
    spread_from(0, 0, 0, pattern.fakes());
  }

 private:
  struct Fakes {
    int heavy;
    int light;
  };

  void spread_from(std::size_t next, std::size_t length, int tilt, int unplaced) {
    if (++steps_ == 0 && poll_) poll_();
    if (pattern_.lies == 0 &&
        (outcome_of(tilt - unplaced) > outcome_ || outcome_of(tilt + unplaced) < outcome_))
      return;
    if (next == pattern_.terms.size())
      return parts_.patterns.add({terms_.data(), length},
                                 pattern_.lies - (outcome_of(tilt) == outcome_ ? 0 : 1));

    const Term term = pattern_.terms[next];
    const std::size_t first = part(term.cls, Side::left);
    const Coins* sizes = &parts_.sizes[first];
    each_share(
        {term.heavy, term.light}, sizes[0], sizes[1] + sizes[2], [&](Fakes left, Fakes rest) {
          each_share(rest, sizes[1], sizes[2], [&](Fakes right, Fakes off) {
            const std::size_t end =
                put(put(put(length, first, left), first + 1, right), first + 2, off);
            spread_from(next + 1, end, tilt + left.heavy - left.light - right.heavy + right.light,
                        unplaced - term.fakes());
          });
        });
  }

  // Each way to put some of `fakes` among `here` coins and the rest among `elsewhere` coins.
  template <class Visit>
  static void each_share(Fakes fakes, Coins here, Coins elsewhere, const Visit& visit) {
    for (int heavy = 0; heavy <= fakes.heavy && heavy <= here; ++heavy) {
      for (int light = 0; light <= fakes.light && heavy + light <= here; ++light) {
        const Fakes rest{fakes.heavy - heavy, fakes.light - light};
        if (rest.heavy + rest.light <= elsewhere) visit(Fakes{heavy, light}, rest);
      }
    }
  }

  std::size_t put(std::size_t length, std::size_t cls, Fakes fakes) {
    if (fakes.heavy + fakes.light == 0) return length;
    terms_[length] = {static_cast<std::uint16_t>(cls), static_cast<std::uint8_t>(fakes.heavy),
                      static_cast<std::uint8_t>(fakes.light)};
    return length + 1;
  }

  Position& parts_;
  Outcome outcome_;
  const Poll& poll_;
  Pattern pattern_;
  std::array<Term, kMaxFakes> terms_;
  std::uint16_t steps_ = 0;
};

}  // namespace

Branch split(const Position& position, const Placement& placement, Outcome outcome,
             const Poll& poll) {
  Position parts{{}, {}, position.ballast, position.goal, position.wanted, position.pan_limit};
  parts.sizes.reserve(3 * placement.size());
  for (std::size_t cls = 0; cls < placement.size(); ++cls) {
    const auto [left, right] = placement[cls];
    parts.sizes.insert(parts.sizes.end(), {left, right, position.sizes[cls] - left - right});
  }
  parts.patterns.reserve(position.patterns.size() + 8, position.patterns.term_count() + 32);
  Spreader spreader(parts, outcome, poll);
  for (const Pattern pattern : position.patterns) spreader.spread(pattern);
  return normalise(parts, poll);
}

}  // namespace assay
