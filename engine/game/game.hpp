#pragma once

#include <array>
#include <bit>
#include <type_traits>

#include "engine/game/goals.hpp"

namespace assay {

inline constexpr Coins kNoPanLimit = 4 * kMaxCoins;

// The rules that still matter once the cases are listed: what is to be told, and what may be
// weighed. Two positions with the same cases and equal games are the same puzzle.
class Game {
 public:
  explicit Game(const Rules& rules)
      : Game(rules.goal, row_of(rules.goal).number ? rules.*row_of(rules.goal).number->field : 0,
             rules.pan_limit.value_or(kNoPanLimit)) {}

  Game(Goal goal, Coins wanted, Coins pan_limit)
      : goal_(static_cast<Coins>(goal)),
        wanted_(wanted),
        pan_limit_(pan_limit == kNoPanLimit ? 0 : pan_limit) {}

  Goal goal() const { return static_cast<Goal>(goal_); }
  AnswerForm form() const { return row_of(goal()).form; }
  Coins wanted() const { return wanted_; }  // the K of the goal, or 0
  Coins pan_limit() const { return pan_limit_ == 0 ? kNoPanLimit : pan_limit_; }

  // Requires AnswerForm::label.
  int label(int heavy, int light) const { return row_of(goal()).label(heavy, light, wanted_); }

  // What is left of the game once so many more suspects are known to be genuine.
  Game after_clearing(Coins cleared) const {
    Game rest = *this;
    if (form() == AnswerForm::genuine_coins) rest.wanted_ = std::max<Coins>(0, wanted_ - cleared);
    return rest;
  }

  // The same, but for a goal that has no K.
  Game with_goal(Goal goal) const {
    Game other = *this;
    other.goal_ = static_cast<Coins>(goal);
    other.wanted_ = 0;
    return other;
  }

  // Every member, whatever members there are: the keys of the position table are made of these.
  auto numbers() const {
    static_assert(std::has_unique_object_representations_v<Game>, "each member is a Coins");
    return std::bit_cast<std::array<Coins, sizeof(Game) / sizeof(Coins)>>(*this);
  }

 private:
  // Each is 0 by default, which takes the least room in a key.
  Coins goal_;
  Coins wanted_;
  Coins pan_limit_;
};

// The answer to give when `one` is known to be the case, among `coins` suspects.
Answer answer_of(const Case& one, const Game& game, Coins coins);

}  // namespace assay
