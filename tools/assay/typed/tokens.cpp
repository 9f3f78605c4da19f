#include "tools/assay/typed/tokens.hpp"

#include <algorithm>
#include <boost/spirit/home/x3.hpp>
#include <charconv>

#include "tools/assay/strings/quote.hpp"
#include "tools/assay/typed/places.hpp"

namespace assay::cli {
namespace {

namespace x3 = boost::spirit::x3;

// Each character of the first text stands for the second.
constexpr auto kTypography = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"\u00A0\u2002\u2003\u2007\u2009\u202F\u3000\u2502\u251C\u2514\u2500\u2022\u25E6", " "},
     {"\u2010\u2011\u2013\u2212", "-"},
     {"\u2014", " - "},
     {"\u200B\uFEFF", ""},
     {"\u2026", ".."},
     {"\u2192\u21D2\u27F6", "->"},
     {"\u201C\u201D", "\""},
     {"\u2018\u2019", "'"}});

bool all_within(std::string_view text, char low, char high) {
  return !text.empty() && std::ranges::all_of(text, [&](char c) { return c >= low && c <= high; });
}

}  // namespace

bool Token::capitals() const { return all_within(text, 'A', 'Z'); }
bool Token::lower_case() const { return all_within(text, 'a', 'z'); }

bool Token::is(std::string_view spellings) const {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c | 0x20) : c; };
  while (!spellings.empty()) {
    const std::string_view spelling = spellings.substr(0, spellings.find(' '));
    if (std::ranges::equal(text, spelling, {}, lower)) return true;
    spellings.remove_prefix(std::min(spelling.size() + 1, spellings.size()));
  }
  return false;
}

std::string plain_text(std::string_view text) {
  std::string plain;
  for (std::size_t length = 1; !text.empty(); text.remove_prefix(length)) {
    length = text.starts_with("\xC2") ? 2 : (text[0] & 0xF0) == 0xE0 ? 3 : 1;
    if (length > text.size() || (length > 1 && (text[length - 1] & 0xC0) != 0x80)) length = 1;
    const std::string_view next = text.substr(0, length);
    const auto known = std::ranges::find_if(kTypography, [&](auto& row) {
      return length > 1 && row.first.find(next) != row.first.npos;
    });
    if (known != kTypography.end()) {
      plain += known->second;
    } else if (next >= "\uFF01" && next <= "\uFF5E") {  // the full-width twins of ASCII
      plain += static_cast<char>(' ' + ((next[1] & 1) << 6 | (next[2] & 0x3F)));
    } else if (text.starts_with("**") || text.starts_with("\r\n")) {
      length = next == "*" ? 2 : 1;
    } else {
      plain += next == "\r" ? "\n" : next;
    }
  }
  return plain;
}

std::vector<Token> tokenise(std::string_view text, int line) {
  using x3::char_;
  const auto capital = char_('A', 'Z');
  const auto letter = char_("a-zA-Z");
  // In "ABvCD" the change of case parts the divider from the coins.
  const auto divider = 'v' >> -x3::lit('s') >> &capital;
  const auto word = (+capital >> &divider) | divider | (+letter >> -('\'' >> +char_('a', 'z')));
  const auto token = +char_('0', '9') | word | (".." >> *char_('.')) |
                     (+char_("-=") >> '>' >> !char_("<=>")) | +~char_('\0', '\x7f') | char_;
  std::vector<Token> tokens;
  const char* const last = text.data() + text.size();
  for (const char* end = text.data(); end != last;) {
    const char* begin = end;
    if (x3::parse(end, last, +char_(" \t\n\f\"*`_$\\"))) begin = end;
    const bool glued = !tokens.empty() && std::to_address(tokens.back().text.end()) == begin;
    if (!x3::parse(end, last, token)) break;
    // "=>" is an arrow only where it follows something after a space. Elsewhere it is two outcomes.
    if (*begin == '=' && (glued || tokens.empty())) end = begin + 1;
    Token& added = tokens.emplace_back(Token{{begin, end}, 0, line, 'x', glued});
    if (!all_within(added.text, '0', '9')) continue;
    added.tag = 'n';
    if (std::from_chars(begin, end, added.value).ec != std::errc{} || added.value > 2 * kMaxCoins) {
      refuse_line(line, quote(added.text) + " is too large for a coin");
    }
  }
  return tokens;
}

bool has(Tokens tokens, std::string_view tags) {
  return std::ranges::any_of(tokens, [&](const Token& token) { return token.among(tags); });
}

std::string quote(Tokens tokens) {
  std::string text;
  for (const Token& token : tokens)
    text.append(token.glued || text.empty() ? "" : " ").append(token.text);
  return quote(std::string_view(text));
}

}  // namespace assay::cli
