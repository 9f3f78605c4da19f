// Rows of short texts, laid out for a terminal, Markdown or LaTeX.
#pragma once

#include <cstddef>
#include <functional>
#include <ostream>
#include <string>
#include <vector>

#include "tools/formats/options/format.hpp"

namespace assay::formats {

using GridRow = std::vector<std::string>;

// Rows are made on demand, since a table may have millions. No text in them comes from a user.
struct Grid {
  std::string caption;
  GridRow header;
  std::size_t rows = 0;
  std::function<GridRow(std::size_t)> row;
  std::vector<std::string> legend{};
};

// `format` is text, Markdown or LaTeX.
void write_grid(std::ostream& out, Grid grid, Format format);

}  // namespace assay::formats
