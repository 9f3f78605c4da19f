// What the sentences of a text say: steps and conditions, and the clauses between them.
#pragma once

#include <optional>

#include "tools/formats/typed/layout.hpp"

namespace assay::formats {

struct Phrase {
  enum class Kind : std::uint8_t { weighing, condition, label, clause };

  Kind kind = Kind::clause;
  Tokens tokens{};
  bool starts_line = false;  // but for labels
  bool starts_sentence = false;

  // The pans of a weighing. In a condition, the coins that it speaks of and those that it
  // compares them with, where it names any.
  std::array<Tokens, 2> pans{};

  // Of a condition: < = > for the pan that it speaks of, X for either tilt, O for "otherwise", ?
  // for no telling. That pan is l or r; c, the one with the coins; or 0 when it does not say.
  std::string signs{};
  char subject = 'l';

  bool weighs() const { return kind == Kind::weighing; }
  bool supposes() const { return kind == Kind::condition; }
  int line() const { return tokens.front().line; }
};

std::vector<Phrase> phrases_of(Tokens tokens);

// The condition that the tokens start with, if they do.
std::optional<Phrase> leading_condition(Tokens tokens);

// The words that say what "left" alone is, as in "Left names the pan that goes down".
Tokens key_to_bare_sides(Tokens tokens);

// Throws BadInput if the phrase is a condition such as "left", which has two readings.
void refuse_a_bare_side(const Phrase& phrase);

// "+ left pan down, - left pan up, = level".
Legend legend_in(Tokens tokens);

}  // namespace assay::formats
