// A puzzle as its setter states it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "assay/errors.hpp"
#include "assay/names.hpp"
#include "assay/weighing.hpp"

namespace assay {

inline constexpr Coins kMaxCoins = 1'000'000'000'000'000;  // suspects, and references
inline constexpr Budget kMaxBudget = 200;
inline constexpr int kMaxFakes = 2000;
inline constexpr int kMaxLies = 20;
inline constexpr int kMaxGroups = 1000;
inline constexpr int kMaxRecords = 200;
inline constexpr int kMaxWeightRuns = 1000;
inline constexpr Coins kMaxTotalWeight = 1'000'000'000'000'000'000;
inline constexpr int kMaxUnequalFakes = 3;

enum class Kind : std::uint8_t { light, heavy, unknown, mixed, opposed };
enum class Goal : std::uint8_t {
  full,
  identify,
  direction,
  detect,
  count,
  genuine,
  exactly,
  fake,
  any,
  equal,
  unequal
};
enum class Way : std::uint8_t { light, heavy, either };
enum class Sizes : std::uint8_t { equal, unknown };
enum class Ties : std::uint8_t { balance, arbitrary };

template <>
inline constexpr auto kNames<Kind> =
    std::to_array<std::string_view>({"light", "heavy", "unknown", "mixed", "opposed"});
template <>
inline constexpr auto kNames<Goal> =
    std::to_array<std::string_view>({"full", "identify", "direction", "detect", "count", "genuine",
                                     "exactly", "fake", "any", "equal", "unequal"});
template <>
inline constexpr auto kNames<Way> = std::to_array<std::string_view>({"light", "heavy", "either"});
template <>
inline constexpr auto kNames<Sizes> = std::to_array<std::string_view>({"equal", "unknown"});
template <>
inline constexpr auto kNames<Ties> = std::to_array<std::string_view>({"balance", "arbitrary"});

struct Group {
  Coins size = 0;
  Range fakes{};  // `high` may exceed `size`
  Way way = Way::either;

  bool operator==(const Group&) const = default;
};

// Coins in a row that weigh the same when they are genuine.
struct WeightRun {
  Coins weight = 1;     // 1 for a metal
  std::string metal{};  // empty for a stated weight
  Coins coins = 1;

  bool operator==(const WeightRun&) const = default;
};

// Each field has a row in rule_rows.hpp, or is the K of a row in goals.hpp. Programs may list the
// fields in order, so new ones go at the end.
struct Rules {
  Coins coins = 0;      // suspects, numbered from 1; with groups, the sum of their sizes
  Coins reference = 0;  // genuine coins, numbered after the suspects
  Range fakes{1, 1};    // in all; `high` may exceed `coins`
  Kind kind = Kind::unknown;
  Goal goal = Goal::full;
  Coins genuine = 1;  // under Goal::genuine: how many suspects to certify
  bool fixed = false;
  int lies = 0;
  std::optional<Coins> pan_limit{};
  std::vector<Group> groups{};
  std::vector<Record> after{};
  Coins exactly = 0;                 // under Goal::exactly: the number of fakes in question
  std::vector<WeightRun> weights{};  // of the suspects, then the references; none if all are alike
  Sizes sizes = Sizes::equal;
  std::optional<Coins> uses{};
  Ties ties = Ties::balance;
  std::optional<Case> truth{};
  Coins fake = 1;     // under Goal::fake: how many fakes to name
  Coins equal = 1;    // under Goal::equal: the coins of a pile
  Coins unequal = 0;  // under Goal::unequal: the same, or 0 for any number

  bool operator==(const Rules&) const = default;
};

// Throws BadInput unless the rules are well formed and within the limits above.
void validate(const Rules& rules);
void validate_budget(std::int64_t budget);

// Whether any renumbering of the coins leaves the puzzle as it is.
bool treats_coins_alike(const Rules& rules);

// The highest coin that the records name, or 0. Puzzles with fewer coins cannot have them.
Coins highest_recorded(const std::vector<Record>& records);

}  // namespace assay
