#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

namespace assay::check {

template <typename Items>
std::string joined(const Items& items, std::string_view separator) {
  std::string text;
  for (const auto& item : items) text += fmt::format("{}{}", text.empty() ? "" : separator, item);
  return text;
}

}  // namespace assay::check
