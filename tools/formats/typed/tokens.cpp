#include "tools/formats/typed/tokens.hpp"

#include <boost/spirit/home/x3.hpp>
#include <charconv>

namespace assay::formats {

bool Token::is(std::string_view spellings) const {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c | 0x20) : c; };
  while (!spellings.empty()) {
    const std::string_view spelling = spellings.substr(0, spellings.find(' '));
    if (std::ranges::equal(text, spelling, {}, lower)) return true;
    spellings.remove_prefix(std::min(spelling.size() + 1, spellings.size()));
  }
  return false;
}

std::vector<Token> tokenise(std::string_view text, int line) {
  namespace x3 = boost::spirit::x3;
  using x3::char_;
  const auto capital = char_('A', 'Z');
  const auto letter = char_("a-zA-Z");
  // In "ABvCD" the change of case parts the divider from the coins.
  const auto divider = 'v' >> -x3::lit('s') >> &capital;
  const auto word = (+capital >> &divider) | divider | (+letter >> -('\'' >> +char_('a', 'z')));
  const auto token = +char_('0', '9') | word | "???" | "!=" | (".." >> *char_('.')) |
                     (+char_("-=") >> '>' >> !char_("<=>")) | +~char_('\0', '\x7f') | char_;
  std::vector<Token> tokens;
  const char* const last = text.data() + text.size();
  for (const char* end = text.data(); end != last;) {
    const char* const lead = end;
    const char* begin = end;
    if (x3::parse(end, last, +char_(" \t\n\f\"*`_$\\"))) begin = end;
    const bool glued = !tokens.empty() && lead == begin;
    if (!x3::parse(end, last, token)) break;
    // "=>" is an arrow only where it follows something after a space. Elsewhere it is two outcomes.
    if (*begin == '=' && (glued || tokens.empty())) end = begin + 1;
    Token& added =
        tokens.emplace_back(Token{{begin, end}, 0, line, 'x', glued, false, {lead, end}});
    if (!added.within('0', '9')) continue;
    added.tag = 'n';
    if (std::from_chars(begin, end, added.value).ec != std::errc{} || added.value > 2 * kMaxCoins)
      std::tie(added.tag, added.value) = std::pair('x', 0);
  }
  return tokens;
}

const Token* find(Tokens tokens, std::string_view tags) {
  const auto found = std::ranges::find_if(tokens, [&](auto& token) { return token.among(tags); });
  return found == tokens.end() ? nullptr : &*found;
}

bool mentions(Tokens tokens, std::string_view spellings) {
  return std::ranges::any_of(tokens, [&](const Token& token) { return token.is(spellings); });
}

bool only(Tokens tokens, std::string_view tags) {
  return std::ranges::all_of(tokens, [&](const Token& token) { return token.among(tags); });
}

std::string as_typed(Tokens tokens) {
  std::string text;
  for (const Token& token : tokens) text += token.typed;
  return text.erase(0, text.find_first_not_of(" \t\""));
}

}  // namespace assay::formats
