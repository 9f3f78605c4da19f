#include "tools/formats/tables/grid.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/base/joined.hpp"
#include "tools/formats/render/latex.hpp"
#include "tools/formats/strings/escape.hpp"

namespace assay::formats {
namespace {

// Also explains the blank cells, if there are any.
std::vector<std::size_t> column_widths(Grid& grid) {
  constexpr std::size_t kNarrowest = 3;  // Markdown wants three dashes
  std::vector<std::size_t> widths(grid.header.size(), kNarrowest);
  bool blank = false;
  const auto widen = [&](const GridRow& row) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], row[column].size());
      blank = blank || row[column].empty();
    }
  };
  widen(grid.header);
  for (std::size_t row = 0; row < grid.rows; ++row) widen(grid.row(row));
  if (blank)
    grid.legend.emplace_back(
        "blank: the rules leave no case, or the cell belongs to another shard.");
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

std::string latex_line(GridRow row) {
  for (std::string& cell : row) cell = latex_escaped(cell);
  return joined(row, " & ") + " \\\\\n";
}

// A tabular cannot break across pages, so a long one is cut into several that can.
void write_latex_grid(std::ostream& out, const Grid& grid) {
  constexpr std::size_t kRowsOnAPage = 42;
  write_latex_comment(out, grid.caption);
  const std::size_t parts = std::max<std::size_t>(1, (grid.rows + kRowsOnAPage - 1) / kRowsOnAPage);
  const std::size_t length = (grid.rows + parts - 1) / parts;
  for (std::size_t part = 0; part < parts; ++part) {
    std::string rows;
    for (std::size_t row = part * length; row < std::min(grid.rows, (part + 1) * length); ++row) {
      rows += latex_line(grid.row(row));
    }
    if (part > 0) out << "\\par\\medskip\n";
    write_latex_box(
        out,
        fmt::format("\\begin{{tabular}}{{{}}}\n\\hline\n{}\\hline\n{}\\hline\n\\end{{tabular}}",
                    std::string(grid.header.size(), 'r'), latex_line(grid.header), rows));
  }
  write_latex_comment(out, joined(grid.legend, "\n"));
}

}  // namespace

void write_grid(std::ostream& out, Grid grid, Format format) {
  constexpr std::size_t kCaptionWidth = 100;
  const bool markdown = format == Format::markdown;
  const std::vector<std::size_t> widths = column_widths(grid);
  if (format == Format::latex) return write_latex_grid(out, grid);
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

}  // namespace assay::formats
