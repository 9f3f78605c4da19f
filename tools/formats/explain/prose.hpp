// The sentences and layout that the parts of an explanation share.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "engine/model/position.hpp"

namespace assay::formats {

// Wrapped for a terminal, and followed by an empty line.
std::string paragraph(std::string text);

// Indented, in aligned columns, and followed by an empty line.
using TextRow = std::vector<std::string>;
std::string columns(const std::vector<TextRow>& rows);

// Like counted(), but a count that has saturated reads "at least 2^62".
std::string so_many(Count number, std::string_view noun);

// "8/10/8".
std::string slashed(const std::vector<Count>& cases);

// "2 weighings have 3 x 3 = 9 outcomes".
std::string supply_text(const Position& position, Budget budget);

// What a position asks of the budget: "10 cases", "4 different answers", "24 cases, which with the
// lies take up 264 outcomes".
std::string demand_text(const Position& position, Budget budget);

}  // namespace assay::formats
