// A puzzle of version 2 about coins, as a file states it.
//
// A coin has an *offset*: 0 if it is genuine, that of a fake, or its shuffled weight. Its *lever*
// is how many coins of its bag lie on each scale, less those on the right pan. The *tilt* of a
// scale is the sum of lever times offset, but on a detector each fake counts as 1.
#pragma once

#include <string>
#include <vector>

#include "tools/check/game/puzzle.hpp"
#include "tools/check/read/document.hpp"

namespace assay::check::scales {

enum class Scale : std::uint8_t { balance, difference, spring, detector };

// A number for each scale, as the signed digits of one.
using Code = Coins;
using Digits = std::vector<Coins>;

struct ListedCase {
  Case fakes;
  int label = 0;
};

// Puzzle::fakes is only that of the groups, and Puzzle::after is empty.
struct Rules : Puzzle {
  explicit Rules(const Json& object);

  std::string words() const;
  std::string goal_words() const;

  bool two_pans() const { return scale == Scale::balance || scale == Scale::difference; }
  bool even_pans() const { return two_pans() && !shuffled; }
  bool shows_numbers() const { return scale == Scale::difference || scale == Scale::spring; }
  bool has_truth() const { return truth || as_listed; }
  bool limits_uses() const { return uses != kNoUseLimit; }

  bool has_an_average() const {
    return lies == 0 && !ties && !fixed && !unknown_sizes && !has_truth();
  }

  // Whether any genuine coin serves as well as any other, so that they need no class.
  bool has_ballast() const {
    return !shuffled && !(even_pans() && (weights_differ || limits_uses()));
  }

  Coins effect(Coins offset) const { return scale == Scale::detector && offset != 0 ? 1 : offset; }
  Coins reading(Coins tilt) const { return shows_numbers() ? tilt : outcome_of(tilt) - 1; }

  Code code_of(const Digits& digits) const;
  Digits digits_of(Code code) const;

  // The readings of all scales, where equal loads read `tie`.
  Code outcome(Code tilts, Coins tie = 0) const;
  std::string name_of(Code outcome, std::size_t scales_used) const;

  WeightRun weight_of(Coins coin) const;

  Scale scale = Scale::balance;
  int stated_scales = 1;
  int scales = 1;  // that the coins can fill
  Coins bags = 1;
  bool shuffled = false;
  bool as_listed = false;
  std::vector<Range> numbers_of_fakes;
  std::vector<ListedCase> cases;
  std::vector<std::string> labels;
  std::vector<Coins> ranks;                 // these take the place of the goal
  std::vector<std::vector<Coins>> amounts;  // for each way in which fakes of unknown sizes compare
  Json records = Json::array();
  Coins most_tilt = 0;  // of any scale

 private:
  void read_cases(const Json& object);
  void choose_amounts();
  void refuse_what_has_no_meaning(const Json& object) const;
  Coins most_fakes() const;
};

}  // namespace assay::check::scales
