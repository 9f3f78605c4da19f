#pragma once

#include <cstdint>

#include "assay/rules.hpp"

namespace assay {

enum class Direction : std::uint8_t { light, none, heavy };

template <>
inline constexpr auto kNames<Direction> =
    std::to_array<std::string_view>({"light", "none", "heavy"});

// What a leaf tells. Only the fields of its goal are set.
struct Answer {
  Goal goal = Goal::full;
  CoinSet heavy{};                        // full, any
  CoinSet light{};                        // full, any
  CoinSet fakes{};                        // identify; fake: every suspect that is certainly fake
  Direction direction = Direction::none;  // direction
  bool any_fake = false;                  // detect
  Coins count = 0;                        // count
  CoinSet genuine{};                      // genuine, any: every suspect that is cleared
  Coins k = 0;                            // the K of a labelled goal that has one
  bool exactly = false;                   // exactly: whether k are fake
  Weighing piles{};                       // equal, unequal
  std::map<Coins, Coins> weights{};       // when shuffled, by coin: full, any
  std::vector<Coins> ranked{};            // rank: a coin for each
  std::string label{};                    // full, where the cases have labels

  bool operator==(const Answer&) const = default;
};

}  // namespace assay
