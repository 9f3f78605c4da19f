// One row for each goal. Under a goal with a `label`, the numbers of heavy and light fakes decide
// the answer. Each other goal has rules of its own.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "tools/check/game/coin_set.hpp"

namespace assay::check {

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

// How a result writes a label.
enum class Spelling : std::uint8_t { direction, flag, number };

struct GoalRow {
  std::string_view word;
  std::string_view does;             // in the claim, with K as {0}, and as {1} an "s" unless K is 1
  std::optional<Coins> least_k{};    // if it is written "word:K"
  std::optional<Coins> default_k{};  // if the word may stand alone too
  int (*label)(int heavy, int light, Coins k) = nullptr;
  const char* key = nullptr;  // of the label, in an answer
  Spelling spelling{};
};

inline constexpr std::array<std::string_view, 3> kDirections{"light", "none", "heavy"};

// In the order of the enumerators.
inline constexpr std::array kGoals{
    GoalRow{"full", "finds each fake and its direction"},
    GoalRow{"identify", "finds each fake"},
    GoalRow{.word = "direction",
            .does = "tells whether the fakes together are heavy, light or neither",
            .label = [](int heavy, int light,
                        Coins) { return heavy < light    ? 0
                                        : heavy == light ? 1
                                                         : 2; },
            .key = "direction",
            .spelling = Spelling::direction},
    GoalRow{.word = "detect",
            .does = "tells whether there is a fake",
            .label = [](int heavy, int light, Coins) { return heavy + light > 0 ? 1 : 0; },
            .key = "any_fake",
            .spelling = Spelling::flag},
    GoalRow{.word = "count",
            .does = "counts the fakes",
            .label = [](int heavy, int light, Coins) { return heavy + light; },
            .key = "count",
            .spelling = Spelling::number},
    GoalRow{
        .word = "genuine", .does = "finds {0} genuine suspect{1}", .least_k = 1, .default_k = 1},
    GoalRow{.word = "exactly",
            .does = "tells whether the number of fakes is exactly {0}",
            .least_k = 0,
            .label = [](int heavy, int light, Coins k) { return heavy + light == k ? 1 : 0; },
            .key = "exactly",
            .spelling = Spelling::flag},
    GoalRow{.word = "fake", .does = "finds {0} fake{1}", .least_k = 1, .default_k = 1},
    GoalRow{"any", "tells the state of some suspect"},
    GoalRow{.word = "equal",
            .does = "finds two piles of {0} suspect{1} that weigh the same",
            .least_k = 1},
    // A K of 0 stands for any.
    GoalRow{.word = "unequal",
            .does = "finds two piles of {0} suspect{1} that differ in weight",
            .least_k = 1,
            .default_k = 0},
};

constexpr const GoalRow& row_of(Goal goal) { return kGoals[static_cast<std::size_t>(goal)]; }

// Whether an answer speaks of only some coins, so that a case may have many, or none.
constexpr bool names_some_coins(Goal goal) {
  return goal != Goal::full && goal != Goal::identify && row_of(goal).label == nullptr;
}
constexpr bool names_piles(Goal goal) { return goal == Goal::equal || goal == Goal::unequal; }

}  // namespace assay::check
