// Weighings of numbered coins, and the cases that they tell apart.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "assay/coins.hpp"
#include "assay/names.hpp"

namespace assay {

// What a weighing shows. The outcomes of an instrument are numbered from 0, and these are those of
// a balance.
enum class Outcome : std::uint16_t { left_lighter, balanced, left_heavier };

template <>
inline constexpr auto kNames<Outcome> =
    std::to_array<std::string_view>({"left_lighter", "balanced", "left_heavier"});
inline constexpr std::array kOutcomes{Outcome::left_lighter, Outcome::balanced,
                                      Outcome::left_heavier};

constexpr std::size_t index(Outcome outcome) { return static_cast<std::size_t>(outcome); }

constexpr char symbol(Outcome of_a_balance) { return "<=>"[index(of_a_balance)]; }

struct OutcomeNames {
  std::string_view sign;   // "<"
  std::string_view key;    // "left_lighter", in JSON
  std::string_view words;  // "left lighter"
};

struct Weighing {
  CoinSet left;
  CoinSet right;

  bool operator==(const Weighing&) const = default;
};

// Under other scales and bags: the bags on a pan, by how many coins each gives.
using Pan = std::map<Coins, CoinSet>;

struct Pans {
  Pan left{};
  Pan right{};

  bool operator==(const Pans&) const = default;
};

// One round: the pans of each scale that it uses.
using Loading = std::vector<Pans>;

// A weighing that has been made, with the outcome that was reported.
struct Record {
  Weighing weighing;
  Outcome outcome = Outcome::balanced;
  Loading loading{};    // in place of those two, where they cannot say it
  std::string shown{};  // by its scales, with spaces between them

  bool operator==(const Record&) const = default;
};

// Weighings that are all chosen before the first is made.
using Plan = std::vector<Weighing>;

// One possibility: which coins are heavy and which are light.
struct Case {
  CoinSet heavy;
  CoinSet light;
  std::map<Coins, int> amounts{};  // by which each fake is off; none when they are all alike
  bool as_listed = false;  // of shuffled weights: each coin has that of its place in the list

  bool operator==(const Case&) const = default;
};

}  // namespace assay
