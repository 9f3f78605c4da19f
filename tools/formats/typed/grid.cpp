#include <algorithm>
#include <map>
#include <set>

#include "engine/rules/instrument.hpp"
#include "engine/rules/weights.hpp"
#include "tools/formats/strings/numbers.hpp"
#include "tools/formats/typed/reading.hpp"
#include "tools/formats/wording/coin_names.hpp"

namespace assay::formats {
namespace {

// The marks for the left pan, the right pan and neither. A blank is neither too.
using Alphabet = std::array<std::string_view, 3>;
// clang-format off
constexpr auto kAlphabets = std::to_array<Alphabet>({
    {"l left", "r right", "- . _ 0 o n b off out"}, {"+ +1 1", "- -1", "0 ."}, {"<", ">", "= - . 0"},
    {"1", "2", "0"}, {"0", "2", "1"}, {"0", "1", "2"}, {"1", "2", "3"}, {"1", "3", "2"}});
// clang-format on
constexpr std::size_t kOff = 2;
constexpr std::size_t kNoMark = 3;

struct Row {
  int line = 0;
  std::vector<std::string_view> cells{};

  std::string_view at(std::size_t column) const {
    return column < cells.size() ? cells[column] : "";
  }
  auto filled() const { return std::ssize(cells) - std::ranges::count(cells, ""); }
};

// Without a separator, any spaces and marks of punctuation divide the cells, and ] ends a row.
std::vector<Row> rows_of(const Text& text, std::string_view separator) {
  const bool spaced = separator.empty();
  const Nouns& nouns = text.layout.style.nouns;
  const auto is_no_cell = [&](auto cell) { return cell.empty() || nouns.contain({cell}); };
  std::vector<Row> rows;
  for (int number = 1; number <= std::ssize(text.lines); ++number) {
    std::string_view line = text.lines[number - 1];
    Watch::count(line.size());
    // A quoted cell may hold a line break, and "#REF!" may be the first cell of a row.
    const bool unclosed = std::ranges::count(line, '"') % 2 == 1 && number < std::ssize(text.lines);
    if (unclosed && !spaced) line = {line.begin(), text.lines[number++].end()};
    if (line.starts_with('#') && (spaced || line.find(separator) >= line.find(' '))) continue;
    if (line.find("---") != line.npos && line.find_first_not_of("-|:+ ") == line.npos) continue;
    for (const auto part : pieces(line.substr(0, line.find(" #")), spaced ? "]" : "")) {
      Row row{number, spaced ? pieces(part, " \t,:[()|`\"") : cells_of(part, separator)};
      if (spaced) std::erase_if(row.cells, is_no_cell);
      if (row.cells.size() > 1 || row.filled() > 0) rows.push_back(std::move(row));
    }
  }
  return rows;
}

// "7", "7.0", "G" or "coin 7".
std::optional<Token> coin_named(std::string_view label) {
  std::vector<Token> words =
      tokenise(label.substr(0, std::min(label.rfind(".0"), std::size_t{20})), 0);
  std::erase_if(words, [](const Token& word) { return word.is("# :"); });
  const bool noun =
      words.size() == 2 && words[0].text.size() > 2 && !words[0].is("weighing step round");
  if (words.size() != (noun ? 2 : 1) || (words.back().tag != 'n' && !words.back().letter()))
    return std::nullopt;
  if (words.back().letter()) words.back().value = (words.back().text[0] | 0x20) - 'a' + 1;
  return words.back();
}

bool names_a_coin(std::string_view label) { return coin_named(label).has_value(); }

// The mark of which a line says, as in "0 = off", that it is for neither pan.
std::string_view called_off(std::string_view line) {
  std::vector<Token> words = tokenise(line.substr(0, 200), 0);
  std::erase_if(words,
                [](auto& word) { return word.is("= : is for means that it the coin stays"); });
  const auto off = std::ranges::find_if(
      words, [](auto& word) { return word.is("off not out aside neither unused"); });
  return off == words.end() || off == words.begin() ? "" : off[-1].text;
}

class Grid {
 public:
  Grid(const Text& text, std::vector<Row> rows, const Alphabet& alphabet, bool spaced)
      : text_(text), alphabet_(alphabet), sheet_(!spaced && alphabet == kAlphabets[0]) {
    // A code has a character for each mark, and so has a row of letters above such codes.
    for (Row& row : rows) {
      const std::string_view code = row.filled() > 4 ? "" : row.cells.back();
      const bool letters = spaced && code.starts_with("ABC");
      const auto is_a_mark = [&](const char& c) { return letters || mark({&c, 1}) != kNoMark; };
      if (mark(code) != kNoMark || !std::ranges::all_of(code, is_a_mark)) continue;
      row.cells.pop_back();
      for (const char& c : code) row.cells.emplace_back(&c, 1);
    }
    find_body(rows, spaced);
    if (!body_.empty()) sort_columns();
    if (spaced && !marks_.empty() && header_.cells.size() <= marks_.back())
      header_.cells.insert(header_.cells.begin(), marks_.back() + 1 - header_.cells.size(), "");
  }

  // Adds each way round to read it, with a score for how well that fits.
  void add_readings(std::multimap<int, Reading, std::greater<>>& readings) const {
    if (seen_[0] == 0 || seen_[1] == 0 || 2 * seen_[kNoMark] > seen_[0] + seen_[1]) return;
    for (const bool by_rows : {true, false}) {
      Reading reading = read(by_rows);
      const Coins coins = by_rows ? std::ssize(body_) : std::ssize(marks_);
      const bool all = coins >= text_.rules.coins && coins <= text_.layout.style.coins;
      const bool sure = reading.doubts.empty();
      if ((!sheet_ || body_.size() == 1) && !(all && sure)) continue;
      const bool even = std::ranges::all_of(reading.draft.entries, [&](auto& entry) {
        return !pan_faults(*entry.weighing, text_.rules).unequal;
      });
      const bool longer = by_rows == (body_.size() > marks_.size());
      readings.emplace(all ? 4 + 2 * sure + even : 2 * longer + (sure && even), std::move(reading));
    }
  }

 private:
  std::size_t mark(std::string_view cell) const {
    const auto found =
        std::ranges::find_if(alphabet_, [&](auto marks) { return Token{cell}.is(marks); });
    return cell.empty() ? kOff : found - alphabet_.begin();
  }

  // From the first row with a pan's mark to the last, and the rows of unweighed coins round them.
  void find_body(std::span<const Row> rows, bool spaced) {
    const auto count = [&](const Row& row, std::size_t kind) {
      return std::ranges::count(row.cells, kind, [&](auto cell) { return mark(cell); });
    };
    const auto marked = [&](const Row& row) {
      return count(row, 0) + count(row, 1) > 0 &&
             count(row, kNoMark) <= (spaced || row.cells.size() < 5 ? 2 : 4);
    };
    const auto unweighed = [&](const Row& row) {
      const bool named = std::ranges::any_of(row.cells, names_a_coin);
      return row.cells.size() > 1 && count(row, kNoMark) <= (named ? 1 : 0);
    };
    auto first = std::ranges::find_if(rows, marked);
    auto last = std::find_if(rows.rbegin(), rows.rend(), marked).base();
    if (first == rows.end()) return;
    while (first != rows.begin() && unweighed(first[-1]) && first[-1].filled() > 0) --first;
    while (last != rows.end() &&
           (unweighed(*last) || (!spaced && last->cells.size() == last[-1].cells.size())))
      ++last;
    body_.assign(first, last);
    const auto above =
        std::find_if(std::reverse_iterator(first), rows.rend(), std::mem_fn(&Row::filled));
    if (above == rows.rend() || !called_off(text_.lines[above->line - 1]).empty()) return;
    if (above->filled() >= (spaced ? first->filled() - 1 : 2)) header_ = *above;
  }

  // Each column has marks, or the labels of the rows, or remarks.
  void sort_columns() {
    const std::size_t width =
        std::ranges::max(body_, {}, [](auto& row) { return row.cells.size(); }).cells.size();
    std::ptrdiff_t most_named = -1;
    for (std::size_t column = 0; column < width; ++column) {
      std::array<std::size_t, 4> kinds{};
      std::set<std::string_view> different;
      for (const Row& row : body_) ++kinds[mark(row.at(column))], different.insert(row.at(column));
      const bool numbered =
          marks_.empty() && !labels_ && different.size() == body_.size() &&
          (kinds[kNoMark] > 0 || std::cmp_greater(width, text_.layout.style.coins));
      if (numbered || (kinds[kNoMark] > 0 && kinds[0] + kinds[1] == 0)) {
        remarks_.push_back(column);
        const auto named = std::ranges::count_if(different, names_a_coin);
        if (named > most_named) std::tie(labels_, most_named) = std::tuple(column, named);
      } else if (different != std::set<std::string_view>{""} || !header_.at(column).empty() ||
                 (header_.line == 0 && !labels_)) {
        marks_.push_back(column);
        std::ranges::transform(seen_, kinds, seen_.begin(), std::plus());
      }
    }
    if (labels_) std::erase(remarks_, *labels_);
    if (labels_) std::erase_if(body_, [](const Row& row) { return row.filled() == 0; });
  }

  // The coin of each row, or of each column of marks.
  std::vector<Coins> coins_of(bool by_rows, Reading& reading) const {
    std::vector<Coins> coins;
    std::set<Coins> seen;
    const bool labelled =
        by_rows ? labels_.has_value()
                : header_.line > 0 && (sheet_ || coin_named(header_.at(marks_.back())));
    for (std::size_t at = 0; at < (by_rows ? body_.size() : marks_.size()); ++at) {
      const Row& row = by_rows ? body_[at] : header_;
      const std::string label(labelled ? row.at(by_rows ? *labels_ : marks_[at])
                                       : std::to_string(at + 1));
      const std::optional<Token> coin = coin_named(label);
      if (!coin || !seen.insert(coin->value).second)
        reading.doubts.push_back(
            {row.line, quote(label) + (coin ? " comes twice" : " is not a coin")});
      if (coin && coin->letter()) reading.draft.names.letters = kCapitals;
      coins.push_back(coin ? coin->value : std::ssize(coins) + 1);
    }
    if (seen.contains(0)) reading.draft.names.first = 0;
    for (Coins& coin : coins) coin += 1 - reading.draft.names.first;
    return coins;
  }

  Reading read(bool by_rows) const {
    Reading reading{{.plan = true}};
    const std::vector<Coins> coins = coins_of(by_rows, reading);
    for (std::size_t step = 0; step < (by_rows ? marks_.size() : body_.size()); ++step) {
      std::array<CoinSet, 4> pans;
      for (std::size_t at = 0; at < coins.size(); ++at) {
        const Row& row = body_[by_rows ? at : step];
        const std::string_view cell = row.at(marks_[by_rows ? step : at]);
        pans[mark(cell)].insert(coins[at]);
        if (mark(cell) == kNoMark)
          reading.doubts.push_back({row.line, quote(cell) + " is not L, R or a blank"});
      }
      if (pans[0].empty() && pans[1].empty()) continue;
      const int column = by_rows ? static_cast<int>(marks_[step]) + 1 : 0;
      reading.draft.entries.push_back(
          {by_rows ? 0 : body_[step].line, column, Weighing{pans[0], pans[1]}});
    }
    account_for_its_lines(by_rows, reading);
    const auto first = [&](std::size_t side) { return pieces(alphabet_[side], " ")[0]; };
    reading.draft.notes.push_back(fmt::format(
        "With a {} for each coin, {} is for the left pan, {} for the right, {} for off.",
        by_rows ? "row" : "column", first(0), first(1), first(2)));
    return reading;
  }

  // A column of answers or outcomes would go unchecked, and one of conditions unheeded.
  void account_for_its_lines(bool by_rows, Reading& reading) const {
    const Layout plain;
    const auto doubt_if = [&](std::string_view tags, const Row& row, std::size_t column) {
      const std::string_view cell = row.at(column);
      if (plain.says(cell, tags) || (tags[0] == 'c' && cell.size() > 1 && Token{cell}.capitals()))
        reading.doubts.push_back({row.line, quote(cell) + " is no coin, weighing or mark"});
    };
    for (std::size_t column = 0; column < header_.cells.size(); ++column) {
      const bool word = header_.at(column).size() > 2 && !has(tokenise(header_.at(column), 0), "n");
      const bool step = by_rows && std::ranges::count(marks_, column) > 0;
      doubt_if(!word ? "v<>HDUEFiO" : step ? "vlrHLDUEXFiOx" : "vlrHLDUEFiO", header_, column);
    }
    for (const Row& row : body_) {
      if (labels_ && !by_rows) doubt_if("v<=>HLDUEXFiO", row, *labels_);
      for (const std::size_t column : remarks_) doubt_if("cpvlr<=>HLDUEXFGiO", row, column);
    }
    for (const std::size_t column : remarks_)
      reading.draft.notes.push_back(
          fmt::format("The column {} is left out.", quote(header_.at(column))));
    const Range lines{header_.line > 0 ? header_.line : body_[0].line, body_.back().line};
    for (const Token& token : text_.layout.tokens)
      if (lines.contains(token.line)) reading.taken.emplace_back(&token, 1);
  }

  const Text& text_;
  const Alphabet& alphabet_;
  bool sheet_;  // a slip in it is no reason to read it as something else
  std::vector<Row> body_;
  Row header_;
  std::optional<std::size_t> labels_;
  std::vector<std::size_t> marks_, remarks_;  // columns
  std::array<std::size_t, 4> seen_{};         // of each kind of mark
};

}  // namespace

std::vector<Reading> read_grid(const Text& text, bool sheet) {
  std::multimap<int, Reading, std::greater<>> readings;
  std::set<std::string_view> offs;
  for (const auto line : text.lines.first(std::min(text.lines.size(), kLinesWithAKey)))
    offs.insert(called_off(line));
  std::erase_if(offs, [](auto mark) { return !Token{mark}.is("0 1 2 3"); });
  for (const std::string_view separator : {"\t", ";", ",", "|", ""}) {
    if (!readings.empty() || (sheet && separator.empty())) break;
    const std::vector<Row> rows = rows_of(text, separator);
    for (const Alphabet& alphabet : std::span(kAlphabets).first(sheet ? 1 : kAlphabets.size())) {
      if (offs.empty() || Token{*offs.begin()}.is(alphabet[kOff]))
        Grid(text, rows, alphabet, separator.empty()).add_readings(readings);
    }
  }
  std::vector<Reading> best;
  for (auto& [score, reading] : readings)
    if (score == readings.begin()->first) best.push_back(std::move(reading));
  return best;
}

}  // namespace assay::formats
