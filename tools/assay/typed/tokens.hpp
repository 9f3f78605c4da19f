// A typed line, cut into numbers, words and signs.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/count.hpp"

namespace assay::cli {

struct Token {
  enum class Type : std::uint8_t { number, word, sign };

  Type type = Type::sign;
  bool glued = false;  // no space comes before it
  std::string text{};  // as typed; a sign is one character, or ".." or "->"
  Coins value = 0;     // of a number

  bool number() const { return type == Type::number; }
  bool word() const { return type == Type::word; }
  bool capitals() const;    // a word with no small letter
  bool lower_case() const;  // a word with no capital

  // Whether it is one of `spellings`, which are divided by spaces, in any letter case.
  bool is(std::string_view spellings) const;
};

using Tokens = std::span<const Token>;

// The lines of a text with LF, CRLF or CR endings.
std::vector<std::string_view> split_lines(std::string_view text);

// The line with the spaces, dashes, arrows and tree drawing of word processors put in ASCII.
std::string plain_typography(std::string_view line);

// The tokens of a plain line, up to its comment. Throws BadInput on a number that is too large.
std::vector<Token> tokenise(std::string_view line);

// The tokens as they were typed, in quotes and safe for a terminal.
std::string quote(Tokens tokens);

// Drops the leading tokens that are among `spellings`.
void skip(Tokens& tokens, std::string_view spellings);

}  // namespace assay::cli
