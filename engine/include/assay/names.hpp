// The words that options, JSON and CSV use for the values of enumerations.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace assay {

// In the order of the enumerators.
template <typename Enum>
inline constexpr std::array<std::string_view, 0> kNames{};

template <typename Enum>
concept Named = (!kNames<Enum>.empty());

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

}  // namespace assay
