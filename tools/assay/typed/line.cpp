#include "tools/assay/typed/line.hpp"

#include <algorithm>

#include "engine/base/errors.hpp"
#include "tools/assay/typed/outcomes.hpp"

namespace assay::cli {
namespace {

constexpr std::string_view kLabelWords = "weighing step round turn trial";

// "1)", "2.", "a)", "1.2" and "2b." Each of these functions gives the tokens in a label, or 0.
std::size_t numeral_label(Tokens tokens) {
  const bool letter = tokens[0].word() && tokens[0].text.size() == 1;
  if (!tokens[0].number() && !letter) return 0;
  bool dotted = false;
  std::size_t length = 1;
  for (; length < tokens.size() && tokens[length].glued; ++length) {
    const Token& token = tokens[length];
    if (token.is(")")) return length + 1;
    if (divides(token) || (token.type == Token::Type::sign && !token.is("."))) return 0;
    dotted = dotted || token.is(".");
  }
  return dotted && length < tokens.size() ? length : 0;
}

// "(1)", unless the line puts each coin or pan in brackets.
std::size_t bracket_label(Tokens tokens) {
  if (tokens.size() < 4 || !tokens[0].is("( [") || !tokens[1].number() || !tokens[2].is(") ]") ||
      divides(tokens[3]) || tokens[3].is(", +")) {
    return 0;
  }
  const auto divider = std::ranges::find_if(tokens, divides);
  const auto opens = [](const Token& token) { return token.is("( [ {"); };
  const auto left = std::count_if(tokens.begin(), divider, opens);
  return left > std::count_if(divider, tokens.end(), opens) ? 3 : 0;
}

// "Weighing 2 -", "Step 3." and "W1".
std::size_t worded_label(Tokens tokens) {
  if (tokens.size() < 2 || !tokens[1].number()) return 0;
  const bool closed = tokens.size() > 2 && tokens[2].is(": . ) - =");
  if (tokens[0].is("w") && tokens[1].glued) return closed ? 3 : 2;
  if (!tokens[0].is(kLabelWords)) return 0;
  return closed ? 3 : tokens.size() == 2 ? 2 : 0;
}

// "First weighing:" and "2:". A colon also divides pans, so it ends a label only when a weighing
// or an outcome follows it.
std::size_t colon_label(Tokens tokens) {
  const auto colon = std::ranges::find(tokens, ":", &Token::text);
  if (colon == tokens.end()) return 0;
  const Tokens label(tokens.begin(), colon);
  const Tokens rest(colon + 1, tokens.end());
  const bool named = std::ranges::any_of(label, [](auto& token) { return token.is(kLabelWords); });
  const bool followed = rest.empty() ? named : read_pans(rest) || tells_outcome(rest.front());
  // "1 2 : 3 4 : 5 6" has no label: it is three pans.
  const bool numeral = label.size() == 1 && colon->glued && !rest.empty() && !rest.front().glued;
  if (label.size() == 1 && label.front().is("answer")) return 0;
  if (!followed || (!named && !numeral && read_mentions(label)) || read_pans(label)) return 0;
  if (std::ranges::any_of(label, tells_outcome)) {
    throw BadInput(quote(label) + " is not an outcome that can be read; write <, = or >");
  }
  return label.size() + 1;
}

// "2" and a tab, as a numbered list or a table is pasted. Unless that tab only parts two coins.
bool numbered_by_tab(std::string_view text, Tokens tokens) {
  const std::size_t digits = text.find_first_not_of("0123456789");
  if (digits == 0 || digits == std::string_view::npos || text[digits] != '\t') return false;
  if (tokens.size() > 1 && tells_outcome(tokens[1])) return true;
  const std::optional<Pans> pans = read_pans(tokens.subspan(1));
  return pans && pans->front().size() == pans->back().size();
}

// Takes the labels and the outcomes off the front, in whichever order they come.
std::vector<Outcome> take_lead(Tokens& tokens) {
  std::vector<Outcome> outcomes;
  const auto try_outcomes = [&] {
    if (outcomes.empty() && !read_named_pans(tokens)) outcomes = take_outcomes(tokens);
  };
  for (int round = 0; round < 2; ++round) {
    for (const auto form : {numeral_label, bracket_label, worded_label, colon_label}) {
      try_outcomes();
      if (!tokens.empty()) tokens = tokens.subspan(form(tokens));
    }
    try_outcomes();
    if (outcomes.empty()) break;
  }
  return outcomes;
}

std::string take_margin(std::string_view& text) {
  std::string margin(text.substr(0, text.find_first_not_of(" \t|+-*`\\")));
  if (margin.ends_with('-') && text.substr(margin.size()).starts_with('>')) margin += '>';
  text.remove_prefix(margin.size());

  // Where lines are numbered at the edge, the indentation comes after the number.
  const std::size_t digits = text.find_first_not_of("0123456789");
  if (digits > 0 && digits < text.size() &&
      std::string_view(".)\t").find(text[digits]) != std::string_view::npos) {
    const std::string_view gap = text.substr(digits + 1);
    margin += gap.substr(0, gap.find_first_not_of(" \t"));
  }
  std::ranges::replace_if(
      margin, [](char c) { return c != '\t'; }, ' ');
  return margin;
}

// A row of dashes or equals signs, drawn to set parts off.
bool ruler(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(" \t") + 1);
  return text.size() >= 3 && text.find_first_not_of("=-_~") == std::string_view::npos;
}

}  // namespace

TypedLine read_line(int number, std::string_view text) {
  const std::string plain = plain_typography(text);
  text = plain;
  TypedLine line{.number = number, .margin = take_margin(text)};
  if (ruler(text)) return line;

  const std::vector<Token> all = tokenise(text);
  Tokens tokens = all;
  skip(tokens, ", ;");  // empty cells of a spreadsheet
  if (numbered_by_tab(text, all)) tokens = tokens.subspan(1);
  line.outcomes = take_lead(tokens);
  line.pans = read_pans(tokens);
  if (!line.pans) line.rest.assign(tokens.begin(), tokens.end());
  return line;
}

}  // namespace assay::cli
