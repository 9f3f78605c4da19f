#include "tools/assay/typed/sheet.hpp"

#include <algorithm>
#include <boost/tokenizer.hpp>
#include <limits>
#include <utility>

#include "engine/play/draft.hpp"
#include "tools/assay/strings/quote.hpp"
#include "tools/assay/typed/places.hpp"
#include "tools/assay/typed/tokens.hpp"

namespace assay::cli {
namespace {

struct SheetLine {
  int number;
  std::vector<std::string> cells;
};

std::optional<Side> mark_of(const std::string& cell) {
  if (cell.size() > 5) return std::nullopt;
  const Token word{.type = Token::Type::word, .text = cell};
  if (word.is("l left")) return Side::left;
  if (word.is("r right")) return Side::right;
  if (cell.empty() || word.is("- . _ 0 o off")) return Side::off;
  return std::nullopt;
}

bool is_mark(const std::string& cell) { return mark_of(cell).has_value(); }
bool is_filled(const std::string& cell) { return !cell.empty(); }

std::vector<SheetLine> split_cells(std::span<const std::string_view> lines, char separator) {
  const boost::escaped_list_separator<char> format("", std::string(1, separator), "\"");
  std::vector<SheetLine> rows;
  for (int number = 1; number <= std::ssize(lines); ++number) {
    std::string line = plain_typography(lines[number - 1]);
    if (line.starts_with('#') && line.find(separator) == 1) line[0] = 'n';  // a heading: "#,1,2,3"
    line.erase(std::min(line.find('#'), line.size()));
    if (line.find_first_not_of(' ') == std::string::npos || line.starts_with("```")) continue;
    rows.push_back({number, {}});
    for (std::string cell : boost::tokenizer(line, format)) {
      cell.erase(cell.find_last_not_of(" \t") + 1);
      cell.erase(0, cell.find_first_not_of(" \t"));
      rows.back().cells.push_back(std::move(cell));
    }
  }
  return rows;
}

// Drops the empty columns to the left of a table with labels, and says how many they were.
int drop_margin(std::vector<SheetLine>& rows) {
  std::ptrdiff_t margin = std::numeric_limits<int>::max();
  bool labels = false;
  for (const auto& [number, cells] : rows) {
    const auto first = std::ranges::find_if(cells, is_filled);
    if (first == cells.end() || std::ranges::count_if(cells, is_filled) < 2) continue;
    if (first - cells.begin() < margin) labels = false;
    margin = std::min(margin, first - cells.begin());
    labels = labels || (first - cells.begin() == margin && !is_mark(*first));
  }
  if (!labels) return 0;
  for (auto& [number, cells] : rows) {
    const auto first = std::ranges::find_if(cells, is_filled);
    cells.erase(cells.begin(),
                cells.begin() + std::min({margin, first - cells.begin(), std::ssize(cells) - 1}));
  }
  return static_cast<int>(margin);
}

// A row of the table proper: marks, perhaps after a label. A title has no marks, but an unweighed
// coin has none either: its label is short.
bool holds_marks(const SheetLine& row) {
  const std::span marks = std::span(row.cells).subspan(1);
  if (marks.empty() || !std::ranges::all_of(marks, is_mark)) return false;
  const std::string& label = row.cells.front();
  return std::ranges::any_of(marks, is_filled) || is_mark(label) || label.size() == 1 ||
         (label.size() <= 8 && label.back() >= '0' && label.back() <= '9');
}

bool uses_both_pans(std::span<const SheetLine> rows) {
  std::array<bool, 3> used{};
  for (const SheetLine& row : rows) {
    if (!holds_marks(row)) continue;
    for (const std::string& cell : row.cells) {
      used[static_cast<std::size_t>(mark_of(cell).value_or(Side::off))] = true;
    }
  }
  return used[0] && used[1];
}

Sheet sheet_of(std::vector<SheetLine> rows, int margin) {
  const auto filled = [](const SheetLine& row) {
    return std::ranges::count_if(row.cells, is_filled);
  };
  const auto has_label = [](const SheetLine& row) { return !is_mark(row.cells.front()); };
  auto body =
      std::ranges::find_if(rows, [&](auto& row) { return holds_marks(row) && filled(row) > 0; });
  Sheet sheet;
  sheet.labelled =
      std::any_of(body, rows.end(), [&](auto& r) { return has_label(r) && holds_marks(r); });
  // Without labels an empty row is a coin, which is never weighed.
  while (!sheet.labelled && body != rows.begin() && holds_marks(body[-1])) --body;
  const std::size_t first = sheet.labelled ? 1 : 0;
  sheet.first_column = margin + static_cast<int>(first) + 1;

  for (auto row = rows.begin(); row != body; ++row) {
    if (filled(*row) == 0) continue;
    if (sheet.header_line != 0) sheet.title_lines.push_back(std::exchange(sheet.header_line, 0));
    sheet.header.clear();
    if (filled(*row) == 1) {
      sheet.title_lines.push_back(row->number);
      continue;
    }
    sheet.header_line = row->number;
    sheet.header.assign(row->cells.begin() + static_cast<int>(first), row->cells.end());
    while (sheet.header.back().empty()) sheet.header.pop_back();
  }
  for (auto row = body; row != rows.end(); ++row) {
    if (sheet.labelled && filled(*row) == 0) continue;
    sheet.rows.push_back({row->number, sheet.labelled ? row->cells.front() : "", {}});
    for (const std::string& cell : std::span(row->cells).subspan(first)) {
      if (!is_mark(cell)) refuse_line(row->number, quote(cell) + " is not L, R or a blank");
      sheet.rows.back().marks.push_back(*mark_of(cell));
    }
  }
  return sheet;
}

}  // namespace

std::optional<Sheet> read_sheet(std::span<const std::string_view> lines) {
  for (const char separator : {'\t', ';', ','}) {
    std::vector<SheetLine> rows = split_cells(lines, separator);
    const int margin = drop_margin(rows);
    if (uses_both_pans(rows)) return sheet_of(std::move(rows), margin);
  }
  return std::nullopt;
}

}  // namespace assay::cli
