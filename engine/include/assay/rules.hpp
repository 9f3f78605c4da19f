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
inline constexpr int kMaxScales = 20;
inline constexpr Coins kMaxBagSize = 1'000'000;
inline constexpr int kMaxListedCases = 10'000;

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
  unequal,
  rank
};
enum class Way : std::uint8_t { light, heavy, either };
enum class Sizes : std::uint8_t { equal, unknown };
enum class Ties : std::uint8_t { balance, arbitrary };
enum class Scale : std::uint8_t { balance, difference, spring, detector };

template <>
inline constexpr auto kNames<Kind> =
    std::to_array<std::string_view>({"light", "heavy", "unknown", "mixed", "opposed"});
template <>
inline constexpr auto kNames<Goal> =
    std::to_array<std::string_view>({"full", "identify", "direction", "detect", "count", "genuine",
                                     "exactly", "fake", "any", "equal", "unequal", "rank"});
template <>
inline constexpr auto kNames<Way> = std::to_array<std::string_view>({"light", "heavy", "either"});
template <>
inline constexpr auto kNames<Sizes> = std::to_array<std::string_view>({"equal", "unknown"});
template <>
inline constexpr auto kNames<Ties> = std::to_array<std::string_view>({"balance", "arbitrary"});
template <>
inline constexpr auto kNames<Scale> =
    std::to_array<std::string_view>({"balance", "difference", "spring", "detector"});

// A number in a rule: a constant, or N, N-k or N/k.
struct Amount {
  Coins offset = 0;
  Coins divisor = 0;  // of N; 0 in a constant

  bool grows() const { return divisor != 0; }
  Coins at(Coins coins) const { return (grows() ? coins / divisor : 0) + offset; }

  bool operator==(const Amount&) const = default;
};

std::string to_text(Amount amount);

struct AmountRange {
  Amount low{};
  Amount high{};

  static AmountRange of(Range range) { return {{range.low}, {range.high}}; }

  bool grows() const { return low.grows() || high.grows(); }

  // Without its negative numbers. It runs backwards when none is left.
  Range at(Coins coins) const;

  bool operator==(const AmountRange&) const = default;
};

std::string to_text(const std::vector<AmountRange>& list);  // "0,2,5..N"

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

struct ListedCase {
  Case fakes;
  std::string label{};  // if the cases have labels, that is what must be told

  bool operator==(const ListedCase&) const = default;
};

// Each field has a row in rule_rows.hpp, or goes with the goal or the fakes. Programs may list the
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
  Scale scale = Scale::balance;
  int scales = 1;                          // that a round uses at once
  Coins bags = 1;                          // the coins in each bag
  bool shuffled = false;                   // the suspects have their `weights` in an unknown order
  std::vector<ListedCase> cases{};         // these and `shuffled` replace `fakes` and `kind`
  std::vector<AmountRange> fake_counts{};  // a list, in place of `fakes`
  std::vector<Amount> ranks{};             // under Goal::rank: 1 is the heaviest

  bool operator==(const Rules&) const = default;
};

// Throws BadInput unless the rules are well formed and within the limits above.
void validate(const Rules& rules);
void validate_budget(std::int64_t budget);

// Whether they have any of the rules from Rules::scale on, or a record that needs one.
bool has_scale_rules(const Rules& rules);

// Whether any renumbering of the coins leaves the puzzle as it is.
bool treats_coins_alike(const Rules& rules);

// The highest coin that the records name, or 0. Puzzles with fewer coins cannot have them.
Coins highest_recorded(const std::vector<Record>& records);

}  // namespace assay
