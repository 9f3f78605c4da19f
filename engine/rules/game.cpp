

#include "engine/rules/game.hpp"

namespace assay {

int label_of(const Case& one, Goal goal, Coins k) {
  const GoalRow& row = row_of(goal);
  const Coins heavy = row.by_count ? one.heavy.size() : tilt_of(one, {one.heavy, {}});
  const Coins light = row.by_count ? one.light.size() : tilt_of(one, {{}, one.light});
  return row.label(static_cast<int>(heavy), static_cast<int>(light), k);
}

Answer answer_of(const Case& one, const Game& game, Coins coins) {
  Answer answer{.goal = game.goal};
  switch (game.form()) {
    case AnswerForm::whole_case:
      answer.heavy = one.heavy;
      answer.light = one.light;
      break;
    case AnswerForm::fake_coins:
    case AnswerForm::some_fakes:
      answer.fakes = one.heavy | one.light;
      break;
    case AnswerForm::label: {
      row_of(game.goal).tell(answer, label_of(one, game.goal, game.wanted));
      answer.k = game.wanted;
      break;
    }
    case AnswerForm::any_coin:
      answer.heavy = one.heavy;
      answer.light = one.light;
      [[fallthrough]];
    case AnswerForm::genuine_coins:
      answer.genuine = CoinSet::run(1, coins) - one.heavy - one.light;
      break;
    case AnswerForm::piles:
      break;
  }
  return answer;
}

}  // namespace assay
