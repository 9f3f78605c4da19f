// The browser page: page.html with its style and script inside, and the puzzles as JSON.
#pragma once

#include <cstddef>
#include <iosfwd>
#include <span>
#include <string>

#include "tools/formats/page/page_data.hpp"

namespace assay::formats {

// Of one tree on a page. This is enough for one tree of nine weighings.
inline constexpr std::size_t kMaxPageStages = 30'000;

// With a `table_title` the reader chooses among the puzzles. Without one there is one puzzle.
void write_page(std::ostream& out, std::span<const PagePuzzle> puzzles,
                const std::string& table_title = "");

}  // namespace assay::formats
