#include "engine/strategy/conclusion.hpp"

#include <algorithm>
#include <utility>

#include "engine/model/knowledge.hpp"
#include "engine/model/numbering.hpp"
#include "engine/model/shares.hpp"

namespace assay {
namespace {

// Moves `count` coins out of `pool`, those of `favoured` first.
CoinSet draw_coins(CoinSet& pool, Coins count, const CoinSet& favoured) {
  const CoinSet liked = pool & favoured;
  CoinSet drawn = liked.slice(0, std::min(count, liked.size()));
  drawn |= (pool - liked).slice(0, count - drawn.size());
  pool = pool - drawn;
  return drawn;
}

// The case of `pattern` with the most fakes among `favoured`. The first pick goes to the heavy
// fakes or to the light ones.
Case leaning_case(const Knowledge& knowledge, const Pattern& pattern, const CoinSet& favoured,
                  bool heavy_first) {
  Case one;
  for (const Term& term : pattern.terms) {
    CoinSet pool = knowledge.classes()[term.cls];
    if (heavy_first) one.heavy |= draw_coins(pool, term.heavy, favoured);
    one.light |= draw_coins(pool, term.light, favoured);
    if (!heavy_first) one.heavy |= draw_coins(pool, term.heavy, favoured);
  }
  deal_amounts(one, knowledge.classes(), pattern);
  return one;
}

}  // namespace

void Conclusion::add(const Conclusion& more) {
  heavy |= more.heavy;
  light |= more.light;
  fakes |= more.fakes;
  genuine |= more.genuine;
  no_others = no_others || more.no_others;
  labels.insert(labels.end(), more.labels.begin(), more.labels.end());
  never = never || more.never;
  if (more.piles) std::tie(piles, piles_differ) = std::tie(more.piles, more.piles_differ);
}

Conclusion conclusion_of(const Answer& answer) {
  const GoalRow& row = row_of(answer.goal);
  if (labelled(row.goal)) return {.labels = {{row.goal, row.told(answer)}}};
  if (row.form == AnswerForm::piles)
    return {.piles = answer.piles, .piles_differ = row.goal == Goal::unequal};
  return {answer.heavy, answer.light, answer.fakes, answer.genuine, names_fakes(row.goal)};
}

bool answers(const Conclusion& conclusion, Goal goal) {
  const auto labels = [&](Goal which) {
    return std::ranges::count(conclusion.labels, which, &Label::goal) > 0;
  };
  const bool whole_case = conclusion.no_others && conclusion.fakes.empty();
  switch (row_of(goal).form) {
    case AnswerForm::whole_case:
      return whole_case;
    case AnswerForm::fake_coins:
      return conclusion.no_others;
    case AnswerForm::label:
      return whole_case || labels(goal) ||
             (row_of(goal).by_count && (conclusion.no_others || labels(Goal::count)));
    case AnswerForm::some_fakes:
      return !conclusion.named().empty();
    case AnswerForm::any_coin:
      return conclusion.no_others ||
             !(conclusion.heavy | conclusion.light | conclusion.genuine).empty();
    case AnswerForm::piles:
      return conclusion.piles && conclusion.piles_differ == (goal == Goal::unequal);
    case AnswerForm::genuine_coins:
      break;
  }
  return conclusion.no_others || !conclusion.genuine.empty();
}

bool could_hold(const Conclusion& conclusion, const Rules& rules) {
  const bool none = std::ranges::count(conclusion.labels, Label{Goal::detect, 0}) > 0;
  const Coins genuine = conclusion.genuine.size();
  if (rules.kind == Kind::light && !conclusion.heavy.empty()) return false;
  if (rules.kind == Kind::heavy && !conclusion.light.empty()) return false;
  return conclusion.named().size() <= (none ? 0 : rules.fakes.high) &&
         genuine + rules.fakes.low <= rules.coins + rules.reference;
}

bool holds(const Conclusion& conclusion, const Case& one, const Rules& rules) {
  const CoinSet fakes = one.heavy | one.light;
  if (conclusion.never || !(conclusion.heavy - one.heavy).empty() ||
      !(conclusion.light - one.light).empty() || !(conclusion.fakes - fakes).empty() ||
      !(conclusion.genuine & fakes).empty()) {
    return false;
  }
  if (conclusion.no_others && fakes != conclusion.named()) return false;
  if (conclusion.piles && (tilt_of(one, *conclusion.piles) != 0) != conclusion.piles_differ)
    return false;
  return std::ranges::all_of(conclusion.labels, [&](const Label& label) {
    return label.value == label_of(one, label.goal, row_of(label.goal).k(rules));
  });
}

// But for piles, each part of a conclusion is either the same for all cases of a pattern, or else
// false in the case that leans furthest against it, if it is false in any. So these trials miss
// nothing.
std::optional<Case> counterexample(const Conclusion& conclusion, const Knowledge& knowledge,
                                   const Rules& rules) {
  for (const Range tilts : {Range{kAnyTilt.low, -1}, Range{0, 0}, Range{1, kAnyTilt.high}}) {
    if (!conclusion.piles || tilts.contains(0) != conclusion.piles_differ) continue;
    if (std::optional<Case> one = case_with(knowledge, *conclusion.piles, tilts)) return one;
  }
  constexpr std::size_t kWorkOfATrial = 50;
  const CoinSet all = CoinSet::run(1, kMaxCoins);
  const std::array<std::pair<CoinSet, bool>, 5> trials{{
      {all - conclusion.named(), true},
      {all - conclusion.heavy, true},
      {all - conclusion.light, false},
      {all - conclusion.fakes, true},
      {conclusion.genuine, true},
  }};
  for (const Pattern pattern : knowledge.position().patterns) {
    for (const auto& [favoured, heavy_first] : trials) {
      Watch::count(kWorkOfATrial * pattern.terms.size());
      Case one = leaning_case(knowledge, pattern, favoured, heavy_first);
      if (!holds(conclusion, one, rules)) return one;
    }
  }
  return std::nullopt;
}

}  // namespace assay
