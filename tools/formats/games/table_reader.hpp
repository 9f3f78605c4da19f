// A listed game, from CSV as a spreadsheet saves it.
#pragma once

#include <cstddef>
#include <string_view>

#include "engine/games/table.hpp"

namespace assay::formats {

inline constexpr std::size_t kMaxTableBytes = std::size_t{1} << 30;

// Throws BadInput, with the row and the column at fault.
games::Table read_table(std::string_view text);

}  // namespace assay::formats
