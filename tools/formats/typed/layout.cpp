#include "tools/formats/typed/layout.hpp"

#include <algorithm>

#include "tools/formats/strings/numbers.hpp"

namespace assay::formats {
namespace {

constexpr Range kWidthsOfWrapping{55, 110};
constexpr std::size_t kLongestHeader = 300;

// Bullets and the drawing of a tree count as spaces, and so does the gap after a line's number.
Indent take_margin(std::string_view& text, const Layout& layout) {
  if (const auto level = static_cast<int>(text.find_first_not_of('#'));
      level > 0 && level >= layout.least_heading) {
    text.remove_prefix(level);
    return {level - 10, level - 10};
  }
  std::string blanks = " \t|+-*`\\";
  std::erase_if(blanks, [&](char c) { return layout.legend.contains(c); });
  std::string margin(text.substr(0, text.find_first_not_of(blanks)));
  if (margin.ends_with('-') && text.substr(margin.size()).starts_with('>')) margin += '>';
  text.remove_prefix(margin.size());
  const std::size_t digits = text.find_first_not_of("0123456789");
  if (digits > 0 && digits < text.size() &&
      std::string_view(".)\t").find(text[digits]) != text.npos) {
    margin += text.substr(digits + 1, text.find_first_not_of(" \t", digits + 1) - digits - 1);
  }
  Indent indent{};
  for (const char c : margin)
    indent = {indent[0] + (c == '\t' ? 4 - indent[0] % 4 : 1),
              indent[1] + (c == '\t' ? 8 - indent[1] % 8 : 1)};
  return indent;
}

// In "coin #3" and "#1 v #2" the sign starts no comment. A row of dashes says nothing.
std::string_view without_comment(std::string_view text) {
  text = text.substr(0, text.find("//"));
  for (std::size_t at = text.find('#'); at != text.npos; at = text.find('#', at + 1)) {
    const bool digit = at + 1 < text.size() && text[at + 1] >= '0' && text[at + 1] <= '9';
    if (!digit) text = text.substr(0, at);
  }
  return text.find_first_not_of("=-_~|: \t") == text.npos &&
                 (!text.starts_with('=') || text.starts_with("==="))
             ? ""
             : text;
}

struct Header {
  std::vector<std::string_view> names;
  std::string_view separator = "|";
};

Header header_in(std::string_view row, const Layout& layout) {
  if (row.size() > kLongestHeader || !layout.says(row, "l") || !layout.says(row, "r") ||
      layout.says(row, "c<=>t"))
    return {};
  for (const std::string_view separator : {"|", "\t", ";", ",", "  "}) {
    const std::vector<std::string_view> names = cells_of(row, separator);
    const auto is_a_name = [](auto name) {
      return tokenise(name, 0).size() < 5 && name.size() != 1;
    };
    if (names.size() > 1 && std::ranges::all_of(names, is_a_name)) return {names, separator};
  }
  return {};
}

// Under a header such as "Left | Right", a row is read as "Left: 1 2; Right: 3 4". It loses only
// its number, and remarks that say nothing of the strategy.
std::string_view as_a_row(std::string_view text, Header& header, Layout& layout) {
  const std::string_view row = text.substr(0, text.find_last_not_of("| \t") + 1);
  const std::vector<std::string_view> cells = cells_of(row, header.separator);
  if (row.empty()) return "";
  if (cells.size() != header.names.size())
    return (header = header_in(row, layout)).names.empty() ? text : "";
  std::string& sentences = layout.rows.emplace_back();
  for (std::size_t at = 0; at < cells.size(); ++at) {
    const std::string_view name = header.names[at];
    const bool named = layout.says(name, "lroHLDUEXGNiqe");
    const bool number =
        at == 0 && !named && tokenise(cells[at], 0).size() < 3 && !layout.says(name, "F");
    const bool remark = !named && layout.says(name, "x");
    if (cells[at] != "n/a" && layout.says(cells[at], number   ? "lrHLDUEX<=>"
                                                     : remark ? kTelling
                                                              : "cgxevlrHLDUEXFGN<=>"))
      sentences += fmt::format("{}{}{}; ", named || remark ? name : "", named || remark ? ": " : "",
                               cells[at]);
  }
  return sentences;
}

void apply_legend(std::vector<Token>& tokens, const Legend& legend) {
  std::vector<Token> all;
  for (const Token& token : tokens) {
    const bool own_sign =
        !token.text.empty() && token.tag != 't' &&
        std::ranges::all_of(token.text, [&](char c) { return legend.contains(c); });
    if (!own_sign || (!all.empty() && !all.back().among("(,.:|is<=> ") &&
                      (&token == &tokens.back() || !(&token)[1].among(":t")))) {
      all.push_back(token);
      continue;
    }
    for (const char& c : token.text)
      all.push_back({{&c, 1},
                     0,
                     token.line,
                     legend.at(c),
                     false,
                     false,
                     &c == token.text.data() ? token.typed : token.text.substr(token.text.size())});
  }
  tokens = std::move(all);
}

// Ends the line. The words that are left out go into the typed text of the next token.
void append_kept(Tokens own, int line, std::vector<Token>& all) {
  auto first = own.begin();
  for (auto at = own.begin(); at != own.end(); ++at) {
    if (at->tag == ' ') continue;
    all.emplace_back(*at).typed = {std::exchange(first, at + 1)->typed.begin(), at->typed.end()};
  }
  all.push_back({.line = line, .tag = '\n'});
  if (first != own.end()) all.back().typed = {first->typed.begin(), own.back().typed.end()};
}

// After "A = 1, 2, 3" or "group A (1, 2, 3)", the name stands for the coins.
void put_in_groups(std::vector<Token>& tokens) {
  constexpr std::ptrdiff_t kLargestGroup = 60;
  std::map<Coins, std::vector<Token>> groups;
  std::vector<Token> all;
  for (auto at = tokens.begin(); at != tokens.end(); ++at) {
    all.push_back(*at);
    if (at->tag != 'p') continue;
    std::vector<Token>& group = groups[at->letter() ? at->text[0] | 0x20 : at->value];
    const auto first = at + (at[1].among("=:") ? 2 : 1);
    auto end = std::find_if(first, tokens.end(), [](auto& token) { return !token.among("c,(-~"); });
    while (end != first && end[-1].tag != 'c') --end;
    if (end - first > 1) all.back().tag = 'h';
    if (end - first > 1 && end - first < kLargestGroup && (group.empty() || first->tag == '(')) {
      group.assign(first + (first->tag == '(' ? 1 : 0), end);
      if (end[end->tag == ')' ? 1 : 0].among("vHLDU") ||
          (at != tokens.begin() && at[-1].among("vwy")))
        all.pop_back();
      else if (!has(all, "vw"))  // nothing but its definition
        all.pop_back(), at = end - (end->tag == ')' ? 0 : 1);
    } else if (!group.empty()) {
      all.pop_back();
      for (Token coin : group) {
        coin.typed = coin.text.data() == group[0].text.data() ? at->typed : "";
        all.push_back((coin.line = at->line, coin));
      }
    }
  }
  tokens = std::move(all);
}

// The grammar may look along the whole line at each word, so only lists may be of any length.
void refuse_if_endless(Tokens tokens, int line) {
  constexpr std::size_t kMostLooks = 20'000'000;
  const auto listed = [](const Token& token) { return token.tag == 'n' || token.is(", .. + -"); };
  if ((tokens.size() - std::ranges::count_if(tokens, listed)) * tokens.size() > kMostLooks)
    refuse_line(line, "it has too many words for one line");
}

// Whether `next` goes on with a sentence, as its first word had no room on `line`.
bool wraps(std::string_view line, std::string_view next, std::size_t width, const Layout& layout) {
  const std::size_t margin = line.find_first_not_of(' ');
  const std::size_t start = next.find_first_not_of(' ');
  if (margin == line.npos || start == next.npos || start < margin) return false;
  const std::string_view word = next.substr(start, next.find(' ', start) - start);
  const bool prose =
      line.find("  ", margin) == line.npos && without_comment(line) == line &&
      without_comment(word) == word && line.find_first_of("\t<=>|") == line.npos &&
      std::ranges::count_if(line, [](char c) { return c >= 'a'; }) > std::ssize(line) / 3;
  const bool unfinished =
      line.ends_with(',') || layout.says(line.substr(line.rfind(' ') + 1), " v,");
  const bool numeral = word.size() < 4 && word.find_first_of(".)") != word.npos && !unfinished;
  return prose && line.size() + word.size() + 6 >= width &&
         kWidthsOfWrapping.contains(static_cast<Coins>(width)) &&
         line.find_last_of(".:!?") != line.size() - 1 && !numeral &&
         word.find_first_of("-*+|<=>") != 0 &&
         (word[0] < 'A' || word[0] >= 'a' || Token{word.substr(0, 2)}.capitals());
}

}  // namespace

void Layout::read(std::span<const std::string_view> lines) {
  indents.resize(1);
  Header header;
  const std::size_t width = std::ranges::max(lines, {}, &std::string_view::size).size();
  std::vector<Token> own;
  bool weighed = false;  // or may have been
  bool quoted = false;
  for (int line = 1; line <= std::ssize(lines); ++line) {
    Watch::poll();
    std::string_view text = lines[line - 1];
    // Before any weighing, > is no outcome but Markdown's mark of a quotation, or starts a key.
    quoted =
        text.starts_with('>') && (quoted || (!weighed && (says(text, "c") || !says(text, "lr"))));
    text.remove_prefix(quoted ? 1 : 0);
    indents.push_back(take_margin(text, *this));
    text = as_a_row(least_heading == 0 ? text : without_comment(text), header, *this);
    std::ranges::copy(tokenise(text, line), std::back_inserter(own));
    if (line < std::ssize(lines) && header.names.empty() &&
        wraps(lines[line - 1], lines[line], width, *this))
      continue;
    refuse_if_endless(own, line);
    own = tagged(std::move(own), style);
    if (least_heading > 0) apply_legend(own, legend);
    weighed =
        weighed || (has(own, "c") && (has(own, "w") || (has(own, "v|-(:") && !has(own, "x"))));
    // The label of a case is a heading, and that of case 2b one under that of case 2.
    if (!own.empty() && own[0].tag == 'k' && indents[own[0].line][0] == 0)
      indents[own[0].line].fill(own[0].value > kMaxBudget ? -1 : -2);
    append_kept(own, line, tokens);
    own.clear();
  }
  if (has(tokens, "p")) put_in_groups(tokens);
}

}  // namespace assay::formats
