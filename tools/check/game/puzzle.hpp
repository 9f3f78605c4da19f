#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "tools/check/base/limits.hpp"
#include "tools/check/game/coin_set.hpp"
#include "tools/check/game/goals.hpp"

namespace assay::check {

enum class Kind : std::uint8_t { light, heavy, unknown, mixed, opposed };
enum class Way : std::uint8_t { light, heavy, either };

// An outcome is an index into these.
inline constexpr std::array<std::string_view, 3> kOutcomeSymbols{"<", "=", ">"};

// The outcome when the left pan outweighs the right by `tilt`.
inline int outcome_of(int tilt) { return 1 + (tilt > 0 ? 1 : 0) - (tilt < 0 ? 1 : 0); }

struct Group {
  Coins size = 0;
  Range fakes{};
  Way way = Way::either;
};

struct Weighing {
  CoinSet left;
  CoinSet right;
};

struct Record {
  Weighing weighing;
  int outcome = 0;
};

inline constexpr Coins kNoPanLimit = 2 * kMaxCoins;

struct Puzzle {
  Coins coins = 0;  // suspects
  Coins reference = 0;
  Range fakes{1, 1};
  Kind kind = Kind::unknown;
  Goal goal = Goal::full;
  Coins k = 0;  // of the goal, if it has one
  bool fixed = false;
  int lies = 0;
  Coins pan_limit = kNoPanLimit;
  std::vector<Group> groups{};
  std::vector<Record> after{};

  Coins all_coins() const { return coins + reference; }
};

}  // namespace assay::check
