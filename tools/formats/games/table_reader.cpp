#include "tools/formats/games/table_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/predicate.hpp>
#include <cmath>
#include <map>
#include <optional>
#include <sstream>

#include "assay/errors.hpp"
#include "tools/formats/games/csv.hpp"
#include "tools/formats/strings/name_list.hpp"
#include "tools/formats/strings/numbers.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/strings/text_file.hpp"
#include "tools/formats/strings/unicode.hpp"

namespace assay::formats {
namespace {

using Cells = std::span<const std::string_view>;

// A spreadsheet pads each row to the widest.
Cells without_padding(Cells cells) {
  while (!cells.empty() && name_in(cells.back()).empty()) cells = cells.first(cells.size() - 1);
  return cells;
}

// The one that gives the first rows one width. Failing that, the one that gives the widest header.
char separator_of(std::string_view text) {
  if (text.find(';') == text.npos && text.find('\t') == text.npos) return ',';
  constexpr int kRowsCompared = 3;
  std::size_t widest = 1;
  char chosen = ',';
  for (const char separator : {'\t', ';', ','}) {
    std::vector<std::size_t> widths;
    int rows = 0;
    read_csv(text.substr(0, 1 << 26), separator, [&](Cells cells) {
      const std::size_t width = without_padding(cells).size();
      if (width > (widths.empty() ? 1U : 0U)) widths.push_back(width);
      return widths.size() < kRowsCompared && ++rows < 20;
    });
    if (widths.empty()) continue;
    const bool even =
        widths.size() > 1 && std::ranges::count(widths, widths[0]) == std::ssize(widths);
    if (even) return separator;
    if (widths[0] > widest) widest = widths[0], chosen = separator;
  }
  return chosen;
}

class TableReader {
 public:
  games::Table read(std::string_view text) {
    if (text.find('\0') != std::string_view::npos)
      throw BadInput("this is not a text file; save the sheet as CSV");
    if (text.starts_with('{') && text.find("\"puzzle\"") != text.npos)
      throw BadInput("this is JSON and not a table; --puzzle reads it");
    const bool closed = read_csv(text, separator_of(text), [&](Cells cells) {
      ++row_;
      if (header_.empty()) {
        read_header(without_padding(cells));
      } else if (!without_padding(cells).empty()) {
        read_case(cells);
      }
      return true;
    });
    if (!closed) throw BadInput(fmt::format("row {}: a quote is not closed", row_ + 1));
    if (listing_.tests.empty())
      throw BadInput(
          "it has no test: the header needs a column for the cases, and one for each test");
    if (listing_.cases.empty()) throw BadInput("it has no case: there is no row below the header");
    for (std::size_t at = 0; at < places_.size(); ++at) read_moves(texts_[at], places_[at]);
    listing_.outcomes = outcomes_.all();
    listing_.answers = answers_.all();
    games::Table table(std::move(listing_));
    if (const auto fault = table.change_of_answers()) {
      refuse(
          {case_rows_[fault->row], test_columns_[fault->column]},
          fmt::format("{} becomes {}, whose answers differ{}", quote(table.cases[fault->row].name),
                      quote(table.cases[fault->becomes].name),
                      answer_column_ == 0 ? ": give both one answer, in a column 'answer'" : ""));
    }
    return table;
  }

 private:
  struct Place {
    std::size_t row;     // from 1
    std::size_t column;  // from 0
  };

  [[noreturn]] void refuse(Place place, std::string_view why) const {
    const bool named = place.column < header_.size() && !header_[place.column].empty();
    throw BadInput(fmt::format("row {}, column {}{}: {}", place.row, place.column + 1,
                               named ? " (" + quote(header_[place.column]) + ')' : "", why));
  }

  std::string name_at(Place place, std::string_view text, std::string_view what) const {
    if (!is_utf8(text)) refuse(place, "the text is not UTF-8; save the sheet as CSV UTF-8");
    std::string name = name_in(text);
    if (name.empty()) refuse(place, fmt::format("{} is empty", what));
    return name;
  }

  void keep_within(std::size_t number, std::size_t limit, std::string_view things) const {
    if (number > limit)
      throw BadInput(
          fmt::format("row {}: the table is past the limit of {} {}", row_, limit, things));
  }

  // Rows of one cell above it are titles.
  void read_header(Cells cells) {
    if (cells.size() < 2) return;
    keep_within(cells.size() - 1, games::kMaxNames, "tests");
    NameList seen;
    header_.push_back(name_in(cells[0]));
    for (std::size_t column = 1; column < cells.size(); ++column) {
      const std::string name = name_at({row_, column}, cells[column], "the name of the test");
      const std::string folded = name.size() == 6 ? as_seen(name, Forms::folded) : name;
      const bool special = folded == "answer" || folded == "weight";
      if (const std::size_t first = seen.add(special ? folded : name) + 1; first < column)
        refuse({row_, column},
               fmt::format("column {} has the name {} too", first + 1, quote(name)));
      header_.push_back(name);
      if (special) {
        (folded == "answer" ? answer_column_ : weight_column_) = column;
      } else {
        listing_.tests.push_back(name);
        test_columns_.push_back(column);
      }
    }
  }

  void read_case(Cells cells) {
    if (const std::size_t width =
            std::max(without_padding(cells).size(), std::min(cells.size(), header_.size()));
        width != header_.size()) {
      refuse({row_, std::min(width, header_.size())},
             fmt::format("the row has {} cell{}, and the header has {}", width,
                         width == 1 ? "" : "s", header_.size()));
    }
    keep_within(listing_.cases.size() + 1, games::kMaxNames, "cases");
    keep_within(listing_.grid.size() + test_columns_.size(), games::kMaxCells, "cells");
    games::Row row{name_at({row_, 0}, cells[0], "the name of the case")};
    if (const std::size_t first = cases_.add(row.name); first < case_rows_.size())
      refuse({row_, 0},
             fmt::format("row {} has the name {} too", case_rows_[first], quote(row.name)));
    case_rows_.push_back(row_);
    row.answers = answer_column_ == 0 ? std::vector{answers_.add(row.name)}
                                      : answers_in(cells[answer_column_]);
    keep_within(answers_.size(), games::kMaxNames, "answers");
    if (weight_column_ != 0) row.weight = weight_in(cells[weight_column_]);
    listing_.cases.push_back(std::move(row));
    for (const std::size_t column : test_columns_) {
      listing_.grid.push_back(texts_.add(cells[column]));
      if (texts_.size() == places_.size()) continue;
      places_.push_back({row_, column});
      keep_within(places_.size(), games::kMaxNames, "different cells");
    }
  }

  std::vector<games::AnswerId> answers_in(std::string_view cell) {
    const Place place{row_, answer_column_};
    std::vector<games::AnswerId> own;
    for (const std::string_view answer : pieces(cell, "|"))
      own.push_back(
          answers_.add(name_at(place, answer, answer == cell ? "the cell" : "an answer")));
    std::ranges::sort(own);
    own.erase(std::unique(own.begin(), own.end()), own.end());
    return own;
  }

  // A spreadsheet may write 20 as 20,00 or as 2E+01. But 1,000 may be one, or a thousand.
  Count weight_in(std::string_view cell) const {
    const Place place{row_, weight_column_};
    std::string text = as_seen(name_at(place, cell, "the cell"), Forms::plain);
    std::ranges::replace(text, ',', '.');
    const bool in_thousands = text.size() > 4 && text.find('.') == text.size() - 4 &&
                              text.find_first_of("eE") == text.npos;
    double weight = -1;
    std::istringstream in(text);
    if (in >> weight && in.eof() && !in_thousands && weight >= 0 && weight <= games::kMaxWeight &&
        weight == std::floor(weight))
      return static_cast<Count>(weight);
    refuse(place, fmt::format("the weight {} is not a whole number from 0 to {}, without "
                              "separators; if the column is a test, give it another name",
                              quote(name_in(cell)), games::kMaxWeight));
  }

  void read_moves(std::string_view cell, Place place) {
    const std::string text = name_at(place, cell, "the cell");
    if (text.find_first_of("\r\n") != std::string::npos)
      refuse(place, "the cell has a line break; perhaps a quote is not closed");
    if (text.starts_with('#') && text.ends_with('!') && text == boost::to_upper_copy(text) &&
        text.find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") == 1)
      refuse(place, quote(text) + " looks like the error of a formula, and would count as a win");
    std::vector<games::Move>& moves = listing_.cells.emplace_back();
    for (const std::string_view item : pieces(text, "|")) {
      const games::Move move = move_in(item, place);
      if (std::ranges::count(moves, move) == 0) moves.push_back(move);
    }
    keep_within(outcomes_.size(), games::kMaxNames, "outcomes");
  }

  // An arrow with no space beside it may be part of an outcome, such as the order "1->2".
  games::Move move_in(std::string_view item, Place place) {
    for (const std::string_view arrow : {"->", "\u2192"}) {
      for (auto at = item.find(arrow); at != item.npos; at = item.find(arrow, at + 1)) {
        const std::string_view before = item.substr(0, at);
        const std::string_view after = item.substr(at + arrow.size());
        const std::optional<games::CaseId> next = cases_.find(name_in(after));
        if (!before.ends_with(' ') && !after.starts_with(' ')) {
          if (next)
            refuse(place, fmt::format("{} may be one outcome, or lead to a case: put spaces round "
                                      "the arrow, or use another sign",
                                      quote(item)));
          continue;
        }
        if (!next)
          refuse(place, fmt::format("the arrow leads to {}, and no row has that name",
                                    quote(name_in(after))));
        return {outcomes_.add(name_at(place, before, "the outcome before the arrow")), *next};
      }
    }
    return {outcomes_.add(name_at(place, item, "an outcome"))};
  }

  std::size_t row_ = 0;
  std::vector<std::string> header_;
  std::size_t answer_column_ = 0;  // 0 without one
  std::size_t weight_column_ = 0;
  std::vector<std::size_t> test_columns_;
  std::vector<std::size_t> case_rows_;

  NameList cases_;
  NameList answers_;
  NameList outcomes_;
  NameList texts_;             // of the cells
  std::vector<Place> places_;  // where each first stands
  games::Listing listing_;
};

// "Yes" beside "yes" tells cases apart, and so does a column "weights". That is seldom meant.
void note_likely_slips(const games::Table& table) {
  for (const std::string& test : table.tests) {
    if (boost::iequals(test, "answers") || boost::iequals(test, "weights"))
      report(fmt::format("note: the column {} counts as a test; without its s it is none",
                         quote(test)));
  }
  NameList plain;
  std::vector<std::uint32_t> folded;
  folded.reserve(table.outcomes.size());
  for (const std::string& outcome : table.outcomes)
    folded.push_back(plain.add(boost::erase_all_copy(as_seen(outcome, Forms::folded), " ")));
  for (games::TestId test = 0; plain.size() < folded.size() && test < table.tests.size(); ++test) {
    std::map<std::uint32_t, games::OutcomeId> seen;
    for (const games::OutcomeId outcome : table.column(test)) {
      const auto [first, fresh] = seen.emplace(folded[outcome], outcome);
      if (fresh) continue;
      return report(fmt::format("note: {} and {} count as different outcomes of the test {}",
                                quote(table.outcomes[first->second]),
                                quote(table.outcomes[outcome]), quote(table.tests[test])));
    }
  }
}

}  // namespace

games::Table read_table(std::string_view text) {
  games::Table table = TableReader().read(without_mark(text));
  note_likely_slips(table);
  return table;
}

}  // namespace assay::formats
