// The words that tables of all kinds share.
#pragma once

#include <optional>
#include <string>

#include "assay/table.hpp"

namespace assay::formats {

std::string caption_of(const Puzzles& puzzles);

// "1 reference", or nothing when no puzzle has any.
std::string references_heading(const Puzzles& puzzles, Amount column);

// The sentence under a table that a limit cut short.
std::string cut_short_line();

std::string number_or(std::optional<Coins> number, const char* missing);

// `first`, and `second` after a comma if there is one.
std::string with_detail(const std::string& first, const std::string& second);

}  // namespace assay::formats
