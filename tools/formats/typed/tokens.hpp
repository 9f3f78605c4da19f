// A typed text, cut into numbers, words and signs.
#pragma once

#include <algorithm>
#include <span>

#include "tools/formats/typed/doubt.hpp"

namespace assay::formats {

struct Token {
  std::string_view text{};
  Coins value = 0;  // of a number, or of a label
  int line = 0;
  char tag = 'x';            // its part in the grammar: see vocabulary.hpp
  bool glued = false;        // no space comes before it
  bool noun = false;         // it is the text's word for a coin
  std::string_view typed{};  // with the spaces before it, and the words there that are left out

  bool among(std::string_view tags) const { return tags.find(tag) != std::string_view::npos; }
  bool unknown() const { return tag == 'x' && value == 0; }
  bool within(char low, char high) const {
    return !text.empty() &&
           std::ranges::all_of(text, [&](char c) { return c >= low && c <= high; });
  }
  bool capitals() const { return within('A', 'Z'); }
  bool lower_case() const { return within('a', 'z'); }
  bool letter() const { return text.size() == 1 && (capitals() || lower_case()); }

  // Whether it is one of `spellings`, which are divided by spaces, in any letter case.
  bool is(std::string_view spellings) const;
};

using Tokens = std::span<const Token>;

// A number has the tag 'n', and anything else 'x'. So has a number that is too large.
std::vector<Token> tokenise(std::string_view text, int line);

// The first token with one of `tags`, or null; whether there is one; and whether all have one.
const Token* find(Tokens tokens, std::string_view tags);
inline bool has(Tokens tokens, std::string_view tags) { return find(tokens, tags) != nullptr; }
bool only(Tokens tokens, std::string_view tags);

bool mentions(Tokens tokens, std::string_view spellings);

// The tokens as they were typed; and the same in quotes, and safe for a terminal.
std::string as_typed(Tokens tokens);
inline std::string quote(Tokens tokens) { return quote(as_typed(tokens)); }

}  // namespace assay::formats
