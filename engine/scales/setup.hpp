// The rules from Rules::scale on, and the others with them, as numbers.
//
// Each coin has a *state*: genuine, some kind of fake, or one of the shuffled weights. A round
// takes so many coins from it for each scale, where those on a right pan count as negative. That is
// its *lever*. The *tilt* of a scale is the sum of lever times effect over all coins, and a scale
// reads its tilt as it is, or only its sign. So one sum serves every scale, any number of them, and
// bags.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/goals.hpp"
#include "engine/rules/weights.hpp"

namespace assay::scales {

using State = std::uint16_t;
inline constexpr State kGenuine = 0;

// A number for each scale, as the digits of one, which may be negative. Codes add as their digits
// do.
using Code = Coins;
using Digits = std::vector<Coins>;

struct Setup {
  // For valid rules. Throws BadInput past a limit.
  explicit Setup(Rules stated);

  Code code_of(std::span<const Coins> digits) const;
  Digits digits_of(Code code) const;

  // What the scales truly show, but that a tie may tip.
  Coins reading_of(Coins tilt) const { return shows_numbers ? tilt : (tilt > 0) - (tilt < 0); }
  Code outcome_of(Code tilts) const {
    return scales == 1 ? reading_of(tilts) : outcome_of_all(tilts);
  }

  Code tipped(Code tilts, Coins way) const;  // the same, if all ties tip that way

  // "<", "-2" or "yes" for each of the first `used` scales, with spaces between them.
  std::string name_of(Code outcome, std::size_t used) const;
  std::optional<Code> outcome_named(std::string_view name, std::size_t used) const;

  State state_of(Coins offset) const;

  Rules rules;
  int scales;  // that can be loaded at once
  bool two_pans;
  bool even_pans;  // they must balance if all their coins are genuine
  bool shows_numbers;
  bool ties;
  Coins pan_limit;

  // Genuine coins differ in a way that matters, so they stay in classes.
  bool keeps_ballast;
  // Coins can be taken for genuine and left out. What remains is a position, and no harder.
  bool monotone;

  std::vector<std::vector<Coins>> amounts;  // the ways for up to three unequal fakes to compare
  std::vector<Coins> offsets{0};            // by state: a fake's, or a shuffled weight
  std::vector<Coins> effects{0};            // on the tilt
  std::vector<Weight> weights{};            // when genuine, by Tag::weight
  std::vector<std::string> labels{};        // by Row::label

 private:
  Code outcome_of_all(Code tilts) const;

  Coins radix_ = 0;
};

}  // namespace assay::scales
