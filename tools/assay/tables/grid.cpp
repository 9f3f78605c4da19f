#include "tools/assay/tables/grid.hpp"

#include <algorithm>

#include "tools/assay/strings/escape.hpp"

namespace assay::cli {
namespace {

std::vector<std::size_t> column_widths(const Grid& grid) {
  constexpr std::size_t kNarrowest = 3;  // Markdown wants three dashes
  std::vector<std::size_t> widths(grid.header.size(), kNarrowest);
  const auto widen = [&](const GridRow& row) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], row[column].size());
    }
  };
  widen(grid.header);
  for (std::size_t row = 0; row < grid.rows; ++row) widen(grid.row(row));
  return widths;
}

std::string grid_line(const GridRow& row, const std::vector<std::size_t>& widths, bool markdown) {
  std::string line = markdown ? "| " : "";
  for (std::size_t column = 0; column < row.size(); ++column) {
    line.append(row[column]).append(widths[column] - row[column].size(), ' ');
    line.append(markdown ? " | " : "  ");
  }
  line.erase(line.find_last_not_of(' ') + 1);
  return line + '\n';
}

}  // namespace

void write_grid(std::ostream& out, const Grid& grid, Format format) {
  constexpr std::size_t kCaptionWidth = 100;
  const bool markdown = format == Format::markdown;
  const std::vector<std::size_t> widths = column_widths(grid);
  GridRow rule;
  for (const std::size_t width : widths) rule.emplace_back(width, '-');

  if (markdown) {
    out << grid.caption << '\n';
  } else {
    for (const std::string& line : wrapped(grid.caption, kCaptionWidth)) out << line << '\n';
  }
  out << '\n' << grid_line(grid.header, widths, markdown) << grid_line(rule, widths, markdown);
  for (std::size_t row = 0; row < grid.rows; ++row)
    out << grid_line(grid.row(row), widths, markdown);
  if (!grid.legend.empty()) out << '\n';
  for (const std::string& line : grid.legend) out << (markdown ? "- " : "") << line << '\n';
}

}  // namespace assay::cli
