// The one place that says which weighings are legal, and what a case shows in them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "assay/rules.hpp"
#include "engine/rules/placement.hpp"
#include "engine/rules/premises.hpp"

namespace assay {

inline constexpr Coins kNoPanLimit = 4 * kMaxCoins;

// By how much the fakes of `one` make the left pan outweigh the right. That is its tilt.
Coins tilt_of(const Case& one, const Weighing& weighing);

// What a balance shows, for the loops that are tuned to one and need Premise::leads_tip.
constexpr Outcome sign_of(Coins tilt) {
  return tilt < 0 ? Outcome::left_lighter : tilt == 0 ? Outcome::balanced : Outcome::left_heavier;
}

// An outcome of a balance, as the other pan has it.
constexpr Outcome mirrored(Outcome outcome) { return kOutcomes[2 - index(outcome)]; }

// How many suspects may face each other. Ballast makes up the shorter pan.
struct PanRule {
  Coins ballast = 0;
  Coins limit = kNoPanLimit;

  bool limited() const { return limit != kNoPanLimit; }

  // The coins by which the pans are too unequal, and by which one is too full.
  Coins shortfall(Cut pans) const { return beyond(std::abs(pans.left - pans.right), ballast); }
  Coins overload(Coins pan) const { return beyond(pan, limit); }
  Coins overload(Cut pans) const { return overload(std::max(pans.left, pans.right)); }

  // Whether adding up to `more` suspects can make the pans even, within their limit.
  bool may_allow(Cut pans, Coins more) const {
    return shortfall(pans) <= more && overload(pans) == 0;
  }
  bool allows(Cut pans) const { return pans != Cut{} && may_allow(pans, 0); }

  // The sizes that a pan may have when that of the other lies in `other`.
  Range facing(Range other) const {
    return {other.low - ballast, std::min(limit, other.high + ballast)};
  }

 private:
  static Coins beyond(Coins coins, Coins most) { return std::max<Coins>(0, coins - most); }
};

struct Instrument {
  Coins pan_limit = kNoPanLimit;
  bool weights = false;  // genuine coins differ in weight
  bool uses = false;     // coins wear out
  bool ties = false;     // equal loads tip either way
  bool truth = false;    // only the outcomes of one case, which the weigher knows, are shown

  static Instrument of(const Rules& rules);
  bool operator==(const Instrument&) const = default;

  // ---- What a case shows

  std::span<const Outcome> outcomes() const { return kOutcomes; }
  OutcomeNames names_of(Outcome outcome) const;
  std::optional<Outcome> outcome_with(std::string_view sign) const;

  // The tilts of the cases that may truly show it. Any other case shows it only by a lie.
  Range tilts_of(Outcome outcome) const {
    const Coins level = ties ? -1 : 0;  // the greatest lead that does not tip it
    if (outcome == Outcome::balanced) return {-level, level};
    return outcome == Outcome::left_lighter ? Range{-kNoPanLimit, -level - 1}
                                            : Range{level + 1, kNoPanLimit};
  }
  bool may_show(Outcome outcome, const Case& one, const Weighing& weighing) const {
    return tilts_of(outcome).contains(tilt_of(one, weighing));
  }

  // ---- Which weighings are legal

  // Whether each class has a Tag. The ballast then stays in classes too.
  bool tagged() const { return weights || uses || truth; }

  // Coins of different weights may face each other in any numbers, which allows() then judges.
  PanRule pans(Coins ballast) const { return {weights ? kNoPanLimit : ballast, pan_limit}; }

  // Whether a coin is weighed, the ballast can even the pans within their limit, the coins that are
  // weighed have a use left, and each metal loads the pans equally.
  bool allows(const Placement& placement, Coins ballast, std::span<const Tag> tags) const;

  // ---- What the search may assume

  // The premises that all its rules keep. It knows nothing of lies and of the sizes of fakes.
  Premises premises() const {
    using namespace needs;
    Instrument rest = *this;
    Premises held = kAllPremises;
    const auto keeps = [&](bool& rule, Premises kept) {
      if (std::exchange(rule, false)) held = held & kept;
    };
    keeps(rest.weights, kAllPremises.without(untagged));
    keeps(rest.uses, kAllPremises.without({untagged, reusable}));
    keeps(rest.ties, kAllPremises.without(ties_balance));
    keeps(rest.truth, kAllPremises.without({untagged, adversary}));
    return rest == Instrument{pan_limit} ? held : Premises{};
  }

  // All its members, for the keys of positions. Each number is 0 by default.
  std::array<Coins, 2> numbers() const {
    const auto [limit, a, b, c, d] = *this;  // stops compiling when there is one more
    return {limit == kNoPanLimit ? 0 : limit, a | b << 8 | c << 16 | d << 24};
  }
};

// By how much the left pan would outweigh the right if all coins were genuine.
std::vector<Coins> leads_by_metal(std::span<const Tag> tags, const Placement& placement);

// What keeps some numbered coins from being weighed.
struct PanFaults {
  CoinSet unknown;  // coins that do not exist
  CoinSet on_both;
  bool unequal;  // they would not balance if all their coins were genuine
  bool empty;    // both pans are
  bool over_limit;

  // Whether the outcome has a meaning, as it has over the pan limit too.
  bool playable() const { return unknown.empty() && on_both.empty() && !unequal && !empty; }
  bool legal() const { return playable() && !over_limit; }
};

PanFaults pan_faults(const Weighing& weighing, const Rules& rules);

// The coins that the last weighing of `path` puts on the pans once too often.
CoinSet overused(std::span<const Weighing> path, Coins uses);

}  // namespace assay
