#include "search/adaptive/forgetting.hpp"

#include <algorithm>
#include <map>

#include "engine/model/position.hpp"
#include "search/adaptive/simplicity.hpp"
#include "search/runtime/tuning.hpp"

namespace assay {

std::optional<Focus> class_with_few_fakes(const Position& position) {
  if (position.form() != AnswerForm::genuine_coins || position.sizes.size() == 1)
    return std::nullopt;
  std::vector<int> most(position.sizes.size());
  for (const Pattern pattern : position.patterns)
    for (const Term& term : pattern.terms) most[term.cls] = std::max(most[term.cls], term.fakes());
  std::optional<std::size_t> best;
  for (std::size_t cls = 0; cls < most.size(); ++cls)
    if (position.sizes[cls] - most[cls] >= position.wanted &&
        2 * most[cls] <= position.most_fakes() && (!best || most[cls] < most[*best]))
      best = cls;
  if (!best) return std::nullopt;

  Focus focus{std::vector<Coins>(most.size()), position.goal};
  focus.kept[*best] = position.sizes[*best];
  return focus;
}

std::vector<Focus> classes_with_an_answer(const Position& position, StepMeter& meter) {
  const std::size_t classes = position.sizes.size();
  if (is_classic(position) || classes > tuning::kMostClassesToForget) return {};
  std::multimap<std::size_t, Focus> by_patterns;
  for (std::size_t a = 0; a < classes; ++a) {
    for (std::size_t b = a; b < classes; ++b) {
      Focus focus{std::vector<Coins>(classes), position.goal};
      focus.kept[a] = position.sizes[a];
      focus.kept[b] = position.sizes[b];
      if (focus.kept == position.sizes) continue;
      meter.spend(tuning::steps_to_split(position.patterns.term_count()));
      const Position kept = in_focus(position, focus).position;
      if (each_case_has_an_answer(kept))
        by_patterns.emplace(kept.patterns.size(), std::move(focus));
    }
  }
  std::vector<Focus> foci;
  for (auto& [patterns, focus] : by_patterns) foci.push_back(std::move(focus));
  return foci;
}

std::optional<Focus> coins_to_count(const Position& position) {
  if (!row_of(position.goal).by_count || position.goal == Goal::detect) return std::nullopt;
  Focus focus{position.sizes, Goal::count, tuning::kCounterweights};
  const std::vector<bool> undecided = undecided_classes(position);
  std::optional<std::size_t> mixed;  // the smallest with both fakes and genuine coins
  for (const Term& term : position.patterns[0].terms) {
    if (undecided[term.cls]) continue;
    const Coins size = position.sizes[term.cls];
    const bool pure = term.heavy == size || term.light == size;
    focus.kept[term.cls] = pure ? std::min(size, tuning::kCounterweights) : 0;
    if (!pure && (!mixed || size < position.sizes[*mixed])) mixed = term.cls;
  }
  if (mixed) focus.kept[*mixed] = position.sizes[*mixed];
  if (focus.kept == position.sizes && position.ballast <= focus.most_ballast &&
      position.goal == focus.goal)
    return std::nullopt;
  return focus;
}

}  // namespace assay
