// Two cases are inseparable when no weighing tells them apart. Weighing one coin against another
// shows which is heavier, so they rank all the coins alike. Three ranks, or a coin known to be
// genuine, then leave only one case. Otherwise the lower and upper ranks may be light and genuine,
// light and heavy, or genuine and heavy; these differ by a shift and a scale, which equal pans
// cannot show.
//
// Repeating weighings outvotes any lies, and a pan limit allows one against one. So some budget
// suffices exactly when each set of inseparable cases has a common answer.
#include "search/bounds/inseparable.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "search/runtime/ideas.hpp"

namespace assay {
namespace {

using Rows = std::vector<std::size_t>;  // rows of the patterns

// For each class, its coins of the lower rank; all zero with one rank, and nothing with three.
std::optional<std::vector<Coins>> lower_rank(const Position& position, const Pattern& pattern) {
  const bool light = pattern.light() > 0;
  const bool heavy = pattern.heavy() > 0;
  const bool genuine = pattern.fakes() < position.suspects();
  if (light && heavy && genuine) return std::nullopt;
  std::vector<Coins> lower(position.sizes.size());
  if (light + heavy + genuine == 1) return lower;
  if (!light) lower = position.sizes;
  for (const Term& term : pattern.terms) lower[term.cls] += light ? term.light : -term.heavy;
  return lower;
}

bool share_an_answer(const Position& position, const Pattern& a, const Pattern& b) {
  switch (position.form()) {
    case AnswerForm::fake_coins:
      return a.fakes() == position.suspects() && b.fakes() == position.suspects();
    case AnswerForm::label:
      return label_in(position, a) == label_in(position, b);
    case AnswerForm::whole_case:
    case AnswerForm::genuine_coins:  // no coin is genuine in both
    case AnswerForm::some_fakes:     // these three are not supported
    case AnswerForm::any_coin:
    case AnswerForm::piles:
      break;
  }
  return false;
}

Rows rows_without_answer(const Position& position) {
  if (settled(position) || !supports(Idea::inseparable, position)) return {};
  const Patterns& patterns = position.patterns;
  const bool clears = position.form() == AnswerForm::genuine_coins;
  for (std::size_t row = 0; row < patterns.size(); ++row)
    if (clears && patterns[row].fakes() > position.suspects() - position.wanted) return {row};
  if (position.ballast > 0) return {};

  // Each coin is fake in at least one of two inseparable cases.
  if (position.suspects() > Coins{2} * kMaxFakes) return {};
  std::map<std::vector<Coins>, std::size_t> first_with;
  for (std::size_t row = 0; row < patterns.size(); ++row) {
    auto lower = lower_rank(position, patterns[row]);
    if (!lower) continue;
    const auto [first, fresh] = first_with.emplace(std::move(*lower), row);
    if (!fresh && !share_an_answer(position, patterns[first->second], patterns[row]))
      return {first->second, row};
  }
  return {};
}

}  // namespace

bool inseparable(const Position& position) { return !rows_without_answer(position).empty(); }

// Light coins come first in each class and heavy ones last, so the ranks line up.
std::vector<Case> inseparable_cases(const Knowledge& knowledge) {
  const Position& position = knowledge.position();
  std::vector<Case> cases;
  for (const std::size_t row : rows_without_answer(position)) {
    Case& one = cases.emplace_back();
    for (const Term& term : position.patterns[row].terms) {
      const CoinSet& coins = knowledge.classes()[term.cls];
      one.light |= coins.slice(0, term.light);
      one.heavy |= coins.slice(coins.size() - term.heavy, term.heavy);
    }
  }
  return cases;
}

}  // namespace assay
