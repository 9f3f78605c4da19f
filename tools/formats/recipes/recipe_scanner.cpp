#include "tools/formats/recipes/recipe_scanner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>

#include "assay/rules.hpp"
#include "engine/base/watch.hpp"
#include "tools/formats/strings/numbers.hpp"
#include "tools/formats/strings/quote.hpp"

namespace assay::formats {
namespace {

bool is_a_figure(char c) { return c >= '0' && c <= '9'; }
bool begins_a_name(char c) { return std::isalpha(c & 0x7f) != 0 || (c & 0x80) != 0; }

// That of the first word. A number may be written 1,000,000.
std::size_t length_of_word(std::string_view text) {
  const auto run = [&](std::size_t from, auto belongs) {
    return static_cast<std::size_t>(std::find_if_not(text.begin() + from, text.end(), belongs) -
                                    text.begin());
  };
  if (begins_a_name(text[0]))
    return run(0,
               [](char c) { return begins_a_name(c) || is_a_figure(c) || c == '_' || c == '\''; });
  if (!is_a_figure(text[0])) return text.starts_with("..") || text.starts_with("->") ? 2 : 1;
  std::size_t end = run(0, is_a_figure);
  while (end < text.size() && text[end] == ',' && run(end + 1, is_a_figure) == end + 4) end += 4;
  return end;
}

}  // namespace

RecipeScanner::RecipeScanner(std::string_view text) {
  int number = 0;
  for (std::string_view line : pieces(text, "\n")) {
    ++number;
    Watch::count(line.size());
    line = line.substr(0, line.find('#'));
    while (line.find_first_not_of(" \t") != std::string_view::npos) {
      line.remove_prefix(line.find_first_not_of(" \t"));
      Word& word = words_.emplace_back(Word{line.substr(0, length_of_word(line)), "", number});
      line.remove_prefix(word.text.size());
      word.folded = boost::to_lower_copy(std::string(word.text));
      if (!is_a_figure(word.text[0])) continue;
      word.value = 0;
      for (const char c : word.text)
        if (c != ',') word.value = std::min(kMaxCoins + 1, 10 * word.value + (c - '0'));
    }
  }
  words_.push_back({.line = words_.empty() ? 1 : words_.back().line});
}

bool RecipeScanner::at(std::string_view words, std::size_t ahead) const {
  const std::string& word = peek(ahead).folded;
  return !word.empty() && words.find(word) != std::string_view::npos &&
         std::ranges::count(pieces(words, " "), word) > 0;
}

bool RecipeScanner::at_name(std::size_t ahead) const {
  return !peek(ahead).text.empty() && begins_a_name(peek(ahead).text[0]);
}

bool RecipeScanner::take_phrase(std::string_view all_words) {
  const std::size_t start = at_;
  const auto taken = [&](std::string_view word) { return take(word); };
  return std::ranges::all_of(pieces(all_words, " "), taken) || (go_to(start), false);
}

void RecipeScanner::refuse(std::string_view wanted) const {
  throw BadInput(fmt::format("line {}: the recipe {} where it needs {}", peek().line,
                             at_end() ? "ends" : "has " + quote(peek().text), wanted));
}

void RecipeScanner::expect(std::string_view words, std::string_view wanted) {
  if (!take(words)) refuse(wanted);
}

Coins RecipeScanner::number(std::string_view wanted) {
  if (!at_number()) refuse(wanted);
  if (peek().value > kMaxCoins) refuse("a number up to 10^15");
  return next().value;
}

}  // namespace assay::formats
