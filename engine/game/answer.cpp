#include "engine/game/answer.hpp"

namespace assay {

Answer answer_of(const Case& one, Goal goal, Coins coins) {
  Answer answer{.goal = goal};
  const Coins heavy = one.heavy.size();
  const Coins light = one.light.size();
  switch (goal) {
    case Goal::full:
      answer.heavy = one.heavy;
      answer.light = one.light;
      break;
    case Goal::identify:
      answer.fakes = one.heavy | one.light;
      break;
    case Goal::direction:
      if (heavy != light) answer.direction = heavy > light ? Direction::heavy : Direction::light;
      break;
    case Goal::detect:
      answer.any_fake = heavy + light > 0;
      break;
    case Goal::count:
      answer.count = heavy + light;
      break;
    case Goal::genuine:
      answer.genuine = CoinSet::run(1, coins) - one.heavy - one.light;
      break;
  }
  return answer;
}

Outcome outcome_of(const Case& one, const Weighing& weighing) {
  const auto excess = [&](const CoinSet& pan) {
    return (one.heavy & pan).size() - (one.light & pan).size();
  };
  return outcome_of(excess(weighing.left) - excess(weighing.right));
}

}  // namespace assay
