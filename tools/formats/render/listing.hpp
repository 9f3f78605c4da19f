// Text in the form that `assay verify` reads.
#pragma once

#include <cstddef>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "assay/weighing.hpp"

namespace assay::formats {

struct ListedLine {
  std::string text;
  std::string comment{};
};

using Listing = std::vector<ListedLine>;

// The comments stand in one column, but for those of very long lines.
void write_listing(std::ostream& out, const Listing& listing);

// Any text, a line at a time, as comments that are safe for a terminal.
void write_comment(std::ostream& out, std::string_view text);

// The indentation and the sign that start a branch, `depth` weighings down.
std::string branch_lead(std::size_t depth, std::string_view sign);

}  // namespace assay::formats
