#pragma once

#include <fmt/ranges.h>
#include <string>
#include <string_view>
#include <type_traits>

namespace assay {

// Texts, letters or whole numbers in one text. It compiles in a fraction of the time of fmt::join.
template <typename Items>
std::string joined(const Items& items, std::string_view separator) {
  std::string text;
  std::string_view before;
  for (const auto& item : items) {
    text += before;
    using Item = std::remove_cvref_t<decltype(item)>;
    if constexpr (std::is_integral_v<Item> && !std::is_same_v<Item, char>) {
      text += std::to_string(item);
    } else {
      text += item;
    }
    before = separator;
  }
  return text;
}

}  // namespace assay
