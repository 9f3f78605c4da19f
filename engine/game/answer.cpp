#include "engine/game/answer.hpp"

#include "engine/game/game.hpp"

namespace assay {

Answer answer_of(const Case& one, const Game& game, Coins coins) {
  Answer answer{.goal = game.goal()};
  switch (game.form()) {
    case AnswerForm::whole_case:
      answer.heavy = one.heavy;
      answer.light = one.light;
      break;
    case AnswerForm::fake_coins:
      answer.fakes = one.heavy | one.light;
      break;
    case AnswerForm::label: {
      const int label =
          game.label(static_cast<int>(one.heavy.size()), static_cast<int>(one.light.size()));
      row_of(game.goal()).tell(answer, label);
      answer.k = game.wanted();
      break;
    }
    case AnswerForm::genuine_coins:
      answer.genuine = CoinSet::run(1, coins) - one.heavy - one.light;
      break;
  }
  return answer;
}

Answer answer_of(const Case& one, Goal goal, Coins coins) {
  return answer_of(one, Game({.goal = goal}), coins);
}

Outcome outcome_of(const Case& one, const Weighing& weighing) {
  const auto excess = [&](const CoinSet& pan) {
    return (one.heavy & pan).size() - (one.light & pan).size();
  };
  return outcome_of(excess(weighing.left) - excess(weighing.right));
}

}  // namespace assay
