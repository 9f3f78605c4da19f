#pragma once

#include <functional>
#include <span>
#include <string_view>

namespace assay::formats {

// Calls `visit` with the cells of each row, a blank one too, while it returns true. Returns false
// if the text ends within quotes.
using VisitRow = std::function<bool(std::span<const std::string_view>)>;
bool read_csv(std::string_view text, char separator, const VisitRow& visit);

}  // namespace assay::formats
