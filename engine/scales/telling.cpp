#include "engine/scales/telling.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/rules/scale_rules.hpp"
#include "engine/scales/answers.hpp"

namespace assay::scales {
namespace {

// All that is certain of the suspects.
Answer facts_of(const Known& known) {
  const Setup& setup = known.setup();
  const std::vector<Certain> certain =
      certain_in(setup, known.position(), known.position().all_rows());
  Answer facts{.genuine = CoinSet::run(1, setup.rules.coins)};
  for (std::size_t cls = 0; cls < certain.size(); ++cls) {
    const CoinSet& coins = known.members()[cls];
    const auto& [genuine, fake, heavy, light, state] = certain[cls];
    if (!genuine) facts.genuine = facts.genuine - coins;
    if (setup.rules.shuffled && state && !known.position().classes[cls].tag.reference)
      for (const Coins coin : coins.list()) facts.weights[coin] = setup.offsets[*state];
    if (setup.rules.shuffled) continue;
    if (fake) facts.fakes |= coins;
    if (heavy) facts.heavy |= coins;
    if (light) facts.light |= coins;
  }
  return facts;
}

Weighing piles_of(const Known& known) {
  const Rules& rules = known.setup().rules;
  Members rest = known.members();
  Weighing piles;
  const Placement parts =
      piles_in(known.setup(), known.position(), known.position().all_rows()).value();
  for (const Part& part : parts) {
    const CoinSet own = rest[part.cls].slice(0, part.size);
    rest[part.cls] = rest[part.cls] - own;
    if (part.lever != 0) (part.lever > 0 ? piles.left : piles.right) |= own;
  }
  const Coins size = std::max({row_of(rules.goal).k(rules), piles.left.size(), piles.right.size()});
  const CoinSet cleared = known.ballast() & CoinSet::run(1, rules.coins);
  const Coins lacking = size - piles.left.size();
  piles.left |= cleared.slice(0, lacking);
  piles.right |= cleared.slice(lacking, size - piles.right.size());
  return piles;
}

std::optional<std::string> objection_to_piles(const Weighing& piles, const Known& known) {
  const Rules& rules = known.setup().rules;
  const Coins k = row_of(rules.goal).k(rules);
  const CoinSet all = piles.left | piles.right;
  if (all.size() != 2 * piles.left.size() || piles.left.size() != piles.right.size() ||
      all.empty() || (k > 0 && piles.left.size() != k) || all.runs().back().high > rules.coins)
    return "it needs two piles of suspects, of the size that the goal asks for";
  if (are_right_piles(known.setup(), known.position(), known.position().all_rows(),
                      known.placement_of(loading_of({piles})).first))
    return std::nullopt;
  return rules.goal == Goal::equal ? "the piles may differ in weight"
                                   : "the piles may weigh the same";
}

bool meets_the_goal(const Answer& answer, const Answer& facts, const Rules& rules) {
  const Coins told =
      (answer.heavy | answer.light | answer.genuine).size() + std::ssize(answer.weights);
  const CoinSet fakes = answer.fakes | answer.heavy | answer.light;
  switch (rules.goal) {
    case Goal::full:
      return rules.shuffled ? told == rules.coins
                            : (answer.heavy | answer.light | facts.genuine).size() == rules.coins;
    case Goal::identify:
      return (fakes | facts.genuine).size() == rules.coins;
    case Goal::genuine:
      return answer.genuine.size() >= rules.genuine;
    case Goal::fake:
      return fakes.size() >= rules.fake;
    default:
      return told > 0;
  }
}

}  // namespace

Answer answer_of(const Known& known) {
  const Setup& setup = known.setup();
  const GoalRow& goal = row_of(setup.rules.goal);
  Answer answer{.goal = goal.goal};
  if (!setup.labels.empty())
    return answer.label = setup.labels[label_of(setup, known.position(), 0)], answer;
  if (labelled(goal.goal)) {
    goal.tell(answer, label_of(setup, known.position(), 0));
    return answer.k = goal.k(setup.rules), answer;
  }
  if (goal.form == AnswerForm::piles) return answer.piles = piles_of(known), answer;

  Answer facts = facts_of(known);
  if (goal.goal == Goal::rank) {
    for (const Coins weight : ranked_weights(setup)) {
      const auto coin =
          std::ranges::find(facts.weights, weight, &std::pair<const Coins, Coins>::second);
      answer.ranked.push_back(coin->first);
      facts.weights.erase(coin);
    }
  } else if (setup.rules.shuffled) {
    answer.weights =
        goal.goal == Goal::full ? facts.weights : std::map<Coins, Coins>{*facts.weights.begin()};
  } else {
    if (goal.goal == Goal::full || goal.goal == Goal::any)
      answer.heavy = facts.heavy, answer.light = facts.light;
    if (goal.goal == Goal::identify || goal.goal == Goal::fake) answer.fakes = facts.fakes;
    if (goal.goal == Goal::genuine || goal.goal == Goal::any) answer.genuine = facts.genuine;
  }
  return answer;
}

std::optional<std::string> objection_to(const Answer& answer, const Known& known) {
  const Setup& setup = known.setup();
  const GoalRow& goal = row_of(setup.rules.goal);
  if (tells_labels(setup)) {
    if (!settled(setup, known.position())) return "another is still possible";
    return answer == answer_of(known) ? std::nullopt : std::optional("another is right");
  }
  if (goal.form == AnswerForm::piles) return objection_to_piles(answer.piles, known);

  const Answer facts = facts_of(known);
  for (const auto& [told, certain, words] :
       {std::tuple(answer.heavy, facts.heavy, "heavy"),
        {answer.light, facts.light, "light"},
        {answer.fakes, facts.fakes, "fake"},
        {answer.genuine, facts.genuine, "a genuine suspect"}}) {
    if (const CoinSet unsure = told - certain; !unsure.empty())
      return fmt::format("coin {} need not be {}", unsure.runs()[0].low, words);
  }
  std::map<Coins, Coins> weights = answer.weights;
  if (goal.goal == Goal::rank) {
    const std::vector<Coins> wanted = ranked_weights(setup);
    for (std::size_t at = 0; at < answer.ranked.size() && at < wanted.size(); ++at)
      weights[answer.ranked[at]] = wanted[at];
    if (answer.ranked.size() != wanted.size() ||
        CoinSet::of(answer.ranked).size() != std::ssize(wanted))
      return "it needs a different coin for each rank";
  }
  for (const auto& [coin, weight] : weights) {
    if (const auto fact = facts.weights.find(coin);
        fact == facts.weights.end() || fact->second != weight)
      return fmt::format("coin {} need not weigh {}", coin, weight);
  }
  if (goal.goal == Goal::rank || meets_the_goal(answer, facts, setup.rules)) return std::nullopt;
  return "it does not tell all that the goal asks for";
}

Case suspicions_of(const Known& known) {
  std::vector<bool> seen(2 * known.members().size());
  Case suspects;
  for (std::size_t row = 0; row < known.position().rows(); ++row) {
    for (const Term& term : known.position().terms(row)) {
      const bool heavy = known.setup().offsets[term.state] > 0;
      if (!seen[2 * term.cls + heavy])
        (heavy ? suspects.heavy : suspects.light) |= known.members()[term.cls];
      seen[2 * term.cls + heavy] = true;
    }
  }
  return suspects;
}

}  // namespace assay::scales
