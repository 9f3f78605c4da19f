#include "tools/assay/typed/tokens.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "engine/base/errors.hpp"
#include "engine/game/rules.hpp"
#include "tools/assay/strings/quote.hpp"

namespace assay::cli {
namespace {

constexpr auto kTypography = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\u00A0", " "},  {"\u2002", " "},  {"\u2003", " "}, {"\u2007", " "},  {"\u2009", " "},
    {"\u202F", " "},  {"\u3000", " "},  {"\u200B", ""},  {"\uFEFF", ""},   {"\u2010", "-"},
    {"\u2011", "-"},  {"\u2013", "-"},  {"\u2014", "-"}, {"\u2212", "-"},  {"\u2026", ".."},
    {"\u2192", "->"}, {"\u21D2", "->"}, {"\u2502", " "}, {"\u251C", " "},  {"\u2514", " "},
    {"\u2500", " "},  {"\u2022", " "},  {"\u25E6", " "}, {"\u201C", "\""}, {"\u201D", "\""},
});

bool ascii_digit(char c) { return c >= '0' && c <= '9'; }
bool ascii_capital(char c) { return c >= 'A' && c <= 'Z'; }
bool ascii_small(char c) { return c >= 'a' && c <= 'z'; }
bool ascii_letter(char c) { return ascii_capital(c) || ascii_small(c); }
bool beyond_ascii(char c) { return static_cast<unsigned char>(c) >= 0x80; }

std::size_t leading(std::string_view text, bool (*test)(char)) {
  return std::ranges::find_if_not(text, test) - text.begin();
}

// The ASCII twin of the full-width character, U+FF01 to U+FF5E, that starts `text`; or 0.
char narrowed(std::string_view text) {
  if (text.size() < 3 || !(text.starts_with("\xEF\xBC") || text.starts_with("\xEF\xBD"))) return 0;
  const int offset = (text[1] & 1) << 6 | (text[2] & 0x3F);
  return offset >= 0x01 && offset <= 0x5E && beyond_ascii(text[2]) ? static_cast<char>(' ' + offset)
                                                                   : '\0';
}

// In "ABvCD" and "ABvsCD" the change of case parts the divider from the coins.
std::size_t word_length(std::string_view text) {
  for (const std::string_view divider : {"vs", "v"}) {
    const std::size_t at = leading(text, ascii_capital);
    const std::string_view rest = text.substr(at);
    if (rest.starts_with(divider) && leading(rest.substr(divider.size()), ascii_capital) > 0) {
      return at > 0 ? at : divider.size();
    }
  }
  return leading(text, ascii_letter);
}

// Takes one token off the front of `text`.
Token take_token(std::string_view& text) {
  Token token;
  std::size_t length = 1;
  if (ascii_digit(text.front())) {
    token.type = Token::Type::number;
    length = leading(text, ascii_digit);
    const auto parsed = std::from_chars(text.data(), text.data() + length, token.value);
    if (parsed.ec != std::errc{} || token.value > 2 * kMaxCoins) {
      throw BadInput(quote(text.substr(0, length)) + " is too large for a coin");
    }
  } else if (ascii_letter(text.front())) {
    token.type = Token::Type::word;
    length = word_length(text);
  } else if (beyond_ascii(text.front())) {
    length = leading(text, beyond_ascii);
  } else if (text.starts_with("..")) {
    length = std::min(text.find_first_not_of('.'), text.size());
    token.text = "..";
  } else if (text.starts_with("->") || text.starts_with("-->")) {
    length = text.find('>') + 1;
    token.text = "->";
  }
  if (token.text.empty()) token.text = text.substr(0, length);
  text.remove_prefix(length);
  return token;
}

}  // namespace

bool Token::capitals() const { return word() && std::ranges::all_of(text, ascii_capital); }
bool Token::lower_case() const { return word() && std::ranges::all_of(text, ascii_small); }

bool Token::is(std::string_view spellings) const {
  const auto lower = [](char c) { return ascii_capital(c) ? static_cast<char>(c | 0x20) : c; };
  while (!number() && !spellings.empty()) {
    const std::string_view spelling = spellings.substr(0, spellings.find(' '));
    if (std::ranges::equal(text, spelling, {}, lower)) return true;
    spellings.remove_prefix(std::min(spelling.size() + 1, spellings.size()));
  }
  return false;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find_first_of("\r\n")));
    text.remove_prefix(lines.back().size());
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

std::string plain_typography(std::string_view line) {
  std::string plain;
  while (!line.empty()) {
    if (const char narrow = narrowed(line)) {
      plain += narrow;
      line.remove_prefix(3);
      continue;
    }
    std::pair change{line.substr(0, 1), line.substr(0, 1)};
    if (beyond_ascii(line.front())) {
      for (const auto& known : kTypography) {
        if (line.starts_with(known.first)) change = known;
      }
    }
    plain += change.second;
    line.remove_prefix(change.first.size());
  }
  return plain;
}

std::vector<Token> tokenise(std::string_view line) {
  std::vector<Token> tokens;
  bool glued = false;
  while (!line.empty() && !line.starts_with("//")) {
    // In "Weighing #1" and "coin #3" the sign starts no comment.
    const bool numero = line.size() > 1 && line[0] == '#' && ascii_digit(line[1]) &&
                        !tokens.empty() && tokens.back().is("weighing step round coin ball");
    if (numero || std::string_view(" \t\r\f\"*").find(line.front()) != std::string_view::npos) {
      line.remove_prefix(1);
      glued = false;
    } else if (line.front() == '#') {
      break;
    } else {
      tokens.push_back(take_token(line));
      tokens.back().glued = std::exchange(glued, true);
    }
  }
  return tokens;
}

std::string quote(Tokens tokens) {
  std::string text;
  for (const Token& token : tokens) text += (token.glued || text.empty() ? "" : " ") + token.text;
  return quote(std::string_view(text));
}

void skip(Tokens& tokens, std::string_view spellings) {
  while (!tokens.empty() && tokens.front().is(spellings)) tokens = tokens.subspan(1);
}

}  // namespace assay::cli
