// A draft, and how much of the text it accounts for. A reader takes the tokens that it understands.
// Each of the others has to be one that cannot matter, or there is no verdict.
#pragma once

#include "engine/strategy/observation.hpp"
#include "tools/formats/typed/text.hpp"

namespace assay::formats {

struct Reading {
  Draft draft{};
  std::vector<Tokens> taken{};
  std::vector<Doubt> doubts{};
  std::vector<Observation> observations{};
  std::vector<Tokens> observed{};  // the words of each

  void doubt(Tokens tokens, const std::string& why) {
    doubts.push_back({tokens[0].line, quote(tokens) + ' ' + why});
  }
  void note(Tokens tokens, const std::string& meaning) {
    draft.notes.push_back(
        fmt::format("On line {}, {} is read as {}.", tokens[0].line, quote(tokens), meaning));
  }
  void observe(Tokens words, Observation said, int entry) {
    observations.emplace_back(std::move(said)).entry = entry;
    observed.push_back(words);
  }
};

// "3 light", "coin 3 is heavy", "3L", "heavy: 1 2", "no fake" or "so 1 or 2 is heavy". The goal
// decides whether "2 fakes" is a count. Nothing for a clause with any word that is no part of that.
std::optional<Observation> read_observation(Tokens words, const Rules& rules,
                                            const Numbering& numbering);

// That the fake is heavy or light, as the words say of it or of its pan; nothing if they say both.
std::optional<Observation> direction_in(Tokens tokens);

// Each takes the phrases from the first weighing on. A plan is one weighing after another, and then
// rows of outcomes with their answers.
void read_plan(const Text& text, std::span<const Phrase> body, Reading& reading);
void read_tree(const Text& text, std::span<const Phrase> body, Reading& reading);

// The readings of nothing but lists of coins: each two as the pans, or each cut in half.
std::vector<Reading> read_lists(Text& text);

// The readings of a plan with a mark for each coin in each weighing, the likeliest first; none when
// the text is no such grid. The last note of each says how it reads it. A `sheet` has L and R in
// cells of its own; other grids may have digits, signs or codes. Throws BadInput.
std::vector<Reading> read_grid(const Text& text, bool sheet);

// Notes each sentence that was not taken and cannot matter, and doubts the others.
void account_for_the_rest(const Text& text, Reading& reading);

}  // namespace assay::formats
