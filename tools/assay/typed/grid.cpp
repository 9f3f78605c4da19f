#include "tools/assay/typed/grid.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "engine/base/errors.hpp"
#include "tools/assay/strings/quote.hpp"
#include "tools/assay/typed/lines.hpp"
#include "tools/assay/typed/places.hpp"
#include "tools/assay/typed/sheet.hpp"

namespace assay::cli {
namespace {

// One of the two ways to read a sheet.
struct GridReading {
  bool coins_in_rows = false;
  bool letters = false;
  std::map<Coins, std::size_t> places{};  // of each coin, along its axis
  std::string obstacle{};                 // why it cannot be read this way
};

// "7", "7.0", "G" or "coin 7".
std::optional<Mention> coin_named(std::string_view label) {
  if (label.ends_with(".0")) label.remove_suffix(2);
  try {
    const std::optional<Mentions> named = read_mentions(tokenise(label));
    if (named && named->size() == 1 && named->front().join == Mention::Join::none) {
      return named->front();
    }
  } catch (const BadInput&) {
    // A number too large for a coin names none.
  }
  return std::nullopt;
}

std::size_t sheet_width(const Sheet& sheet) {
  std::size_t width = 0;
  for (const Sheet::Row& row : sheet.rows) width = std::max(width, row.marks.size());
  return width;
}

GridReading reading_of(const Sheet& sheet, bool coins_in_rows) {
  GridReading reading{.coins_in_rows = coins_in_rows};
  const bool named = coins_in_rows ? sheet.labelled : !sheet.header.empty();
  const std::size_t count = coins_in_rows ? sheet.rows.size()
                            : named       ? sheet.header.size()
                                          : sheet_width(sheet);
  for (std::size_t place = 0; place < count && reading.obstacle.empty(); ++place) {
    const std::string label = !named          ? std::to_string(place + 1)
                              : coins_in_rows ? sheet.rows[place].label
                                              : sheet.header[place];
    const std::optional<Mention> coin = coin_named(label);
    reading.letters = reading.letters || (coin && coin->letter);
    const Coins number = !coin ? 0 : coin->letter ? (coin->first | 0x20) - 'a' + 1 : coin->first;
    if (!coin || !reading.places.emplace(number, place).second) {
      reading.obstacle =
          fmt::format("line {}: {} {}", coins_in_rows ? sheet.rows[place].line : sheet.header_line,
                      quote(label), coin ? "comes twice" : "is not a coin");
    }
  }
  return reading;
}

// The weighings, but for those that are blank throughout.
std::deque<DraftEntry> grid_entries(const Sheet& sheet, const GridReading& reading) {
  std::map<std::size_t, Coins> coin_at;
  for (const auto& [coin, place] : reading.places) coin_at[place] = coin;
  std::map<std::size_t, std::array<std::vector<Coins>, 2>> pans;
  for (std::size_t row = 0; row < sheet.rows.size(); ++row) {
    const std::vector<Side>& marks = sheet.rows[row].marks;
    for (std::size_t column = 0; column < marks.size(); ++column) {
      if (marks[column] == Side::off) continue;
      const auto coin = coin_at.find(reading.coins_in_rows ? row : column);
      if (coin == coin_at.end()) refuse_line(sheet.rows[row].line, "a mark is under no coin");
      pans[reading.coins_in_rows ? column : row][marks[column] == Side::right].push_back(
          coin->second);
    }
  }
  std::deque<DraftEntry> entries;
  for (const auto& [place, coins] : pans) {
    DraftEntry entry{.weighing = Weighing{CoinSet::of(coins[0]), CoinSet::of(coins[1])}};
    if (reading.coins_in_rows) entry.column = sheet.first_column + static_cast<int>(place);
    if (!reading.coins_in_rows) entry.line = sheet.rows[place].line;
    entries.push_back(std::move(entry));
  }
  return entries;
}

// The coins run the way in which the labels are coins, or else are as many as the rules say, or
// else make the pans equal.
GridReading choose_reading(const Sheet& sheet, const Rules& rules) {
  GridReading by_rows = reading_of(sheet, true);
  GridReading by_columns = reading_of(sheet, false);
  // Where only one side has labels, a slip in them is no reason to turn the grid round.
  const bool tall = sheet.rows.size() > sheet_width(sheet);
  if (!by_rows.obstacle.empty() && (tall || !by_columns.obstacle.empty())) {
    throw BadInput(tall ? by_rows.obstacle : by_columns.obstacle);
  }
  if (!by_rows.obstacle.empty()) return by_columns;
  if (!by_columns.obstacle.empty()) return by_rows;

  const auto score = [&](const GridReading& reading) {
    const Coins count = std::ssize(reading.places);
    return std::pair(count >= rules.coins && count <= rules.coins + rules.reference,
                     std::ranges::all_of(grid_entries(sheet, reading), [](const DraftEntry& entry) {
                       return entry.weighing->left.size() == entry.weighing->right.size();
                     }));
  };
  if (score(by_rows) == score(by_columns)) {
    refuse_line(sheet.rows.front().line,
                "the coins may be the rows or the columns; label the weighings W1, W2 and so on");
  }
  return score(by_rows) > score(by_columns) ? by_rows : by_columns;
}

}  // namespace

std::optional<Draft> read_grid(std::span<const std::string_view> lines, const Rules& rules) {
  const std::optional<Sheet> sheet = read_sheet(lines);
  if (!sheet) return std::nullopt;
  const GridReading reading = choose_reading(*sheet, rules);
  Draft draft{.plan = true, .entries = grid_entries(*sheet, reading)};
  if (std::ssize(draft.entries) > kMaxBudget) {
    throw BadInput(fmt::format("a plan has at most {} weighings", kMaxBudget));
  }
  for (const int line : sheet->title_lines) add_title(draft, line, lines[line - 1]);
  draft.notes.push_back(fmt::format("The grid is read with a {} for each coin{}.",
                                    reading.coins_in_rows ? "row" : "column",
                                    reading.letters ? ", and A as 1, B as 2 and so on" : ""));
  return draft;
}

}  // namespace assay::cli
