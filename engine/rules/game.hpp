#pragma once

#include <algorithm>

#include "engine/rules/goals.hpp"
#include "engine/rules/instrument.hpp"

namespace assay {

// The rules that still matter once the cases are listed: what is to be told, and how it may be
// found out. Two positions with the same cases and equal games are the same puzzle.
struct Game {
  Goal goal = Goal::full;
  Coins wanted = 0;   // the K of the goal; under Goal::genuine, less the suspects cleared so far
  Coins cleared = 0;  // suspects, where an answer may be made of them
  Instrument instrument{};

  static Game of(const Rules& rules) {
    return {rules.goal, row_of(rules.goal).k(rules), 0, Instrument::of(rules)};
  }
  bool operator==(const Game&) const = default;

  AnswerForm form() const { return row_of(goal).form; }

  // What is left of the game once so many more suspects are known to be genuine.
  Game after_clearing(Coins more) const {
    Game rest = *this;
    if (form() == AnswerForm::genuine_coins) rest.wanted = std::max<Coins>(0, wanted - more);
    if (form() == AnswerForm::any_coin || form() == AnswerForm::piles) rest.cleared += more;
    return rest;
  }

  // The same, but for a goal that has no K.
  Game with_goal(Goal other) const { return {other, 0, 0, instrument}; }
};

// Under a labelled goal.
int label_of(const Case& one, Goal goal, Coins k);

// The answer to give when `one` is known to be the case, among `coins` suspects. Piles are left
// empty: they take a search, which Knowledge::answer() makes.
Answer answer_of(const Case& one, const Game& game, Coins coins);

}  // namespace assay
