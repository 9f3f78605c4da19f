// Each token has a tag of one character, so that the grammar can be written over the tags.
// clang-format off
//
//   c coins      g "a good coin"    p a group's name     e points to coins without naming them
//   , between coins     - dash      ~ range     v divider     | weak divider     ( ) : . marks
//   w "weigh"    y "with"    Y "the pan with"   l r a pan     o "one side"       a "than"
//   < = > signs  H L heavy, light   D U sinks, rises     E level     X tips      Z neither
//   i "if"       t "then"    O "otherwise"      N not         m "symmetric"      q "set aside"
//   F fake       G genuine   b "heavy or light"          h a hedge, as "or" and "among"
//   s a step's label         S a mention of a step       k a case's label
//   x any other word: one of small talk has a value above 0. A space is a word to leave out.
//
// Some last only while a line is tagged: n a number, P "step", K "case", Q "group", and f "first"
// and u "one", whose values count from 1.
// clang-format on
#pragma once

#include <set>

#include "tools/formats/typed/tokens.hpp"

namespace assay::formats {

// The tags of words that could be part of a weighing, an outcome or an answer.
inline constexpr std::string_view kTelling = "cgpevwlro<=>HLDUEXZiOm";

// What a text calls the coins, by the stem of the word.
class Nouns {
 public:
  Nouns() = default;

  // A word that stands before a coin is such a noun where the grammar of English leaves no doubt.
  explicit Nouns(std::span<const std::string_view> lines);

  bool contain(const Token& word) const;
  const std::string& singular() const { return singular_; }

 private:
  std::set<std::string> stems_{"coin"};
  std::string singular_ = "coin";
};

// Gives the tokens of a line the tags that they have by themselves and beside their neighbours.
void look_up(std::span<Token> tokens, const Nouns& nouns);

// How the coins are written.
enum class Script : std::uint8_t { digits, capitals, small_letters };

struct Style {
  Script script = Script::digits;
  Coins coins = 0;  // that the puzzle has
  Nouns nouns{};
};

// The same with the tags that they have in their sentence, and with those of each label joined.
std::vector<Token> tagged(std::vector<Token> tokens, const Style& style);

}  // namespace assay::formats
