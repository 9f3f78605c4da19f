#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "engine/play/draft.hpp"

namespace assay::cli {

// A plan saved from a spreadsheet: cells of L, R and blanks, with a row or a column for each coin.
// Nothing when the lines are no such grid. Throws BadInput, naming the line.
std::optional<Draft> read_grid(std::span<const std::string_view> lines, const Rules& rules);

}  // namespace assay::cli
