// The words that options, JSON and CSV use for the values of enumerations.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "engine/game/goals.hpp"

namespace assay {

// In the order of the enumerators.
template <typename Enum>
inline constexpr std::array<std::string_view, 0> kNames{};

template <>
inline constexpr auto kNames<Kind> =
    std::to_array<std::string_view>({"light", "heavy", "unknown", "mixed", "opposed"});
template <>
inline constexpr auto kNames<Goal> = [] {
  std::array<std::string_view, kGoals.size()> names;
  std::ranges::transform(kGoals, names.begin(), &GoalRow::name);
  return names;
}();
template <>
inline constexpr auto kNames<Way> = std::to_array<std::string_view>({"light", "heavy", "either"});
template <>
inline constexpr auto kNames<Direction> =
    std::to_array<std::string_view>({"light", "none", "heavy"});
template <>
inline constexpr auto kNames<Outcome> =
    std::to_array<std::string_view>({"left_lighter", "balanced", "left_heavier"});

template <typename Enum>
constexpr std::string_view name(Enum value) {
  return kNames<Enum>.at(static_cast<std::size_t>(value));
}

template <typename Enum>
constexpr std::optional<Enum> named(std::string_view word) {
  for (std::size_t value = 0; value < kNames<Enum>.size(); ++value) {
    if (kNames<Enum>[value] == word) return static_cast<Enum>(value);
  }
  return std::nullopt;
}

// The outcome whose symbol is `text`: "<", "=" or ">".
constexpr std::optional<Outcome> outcome_written(std::string_view text) {
  for (const Outcome outcome : kOutcomes) {
    if (text.size() == 1 && text[0] == symbol(outcome)) return outcome;
  }
  return std::nullopt;
}

}  // namespace assay
