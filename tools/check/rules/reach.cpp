// Keep all fakes of a case but one or two like ones, and let the outcomes be what the kept ones
// give. Those one or two may then be any of the other coins of their class.
//
// One gives the same outcomes if it is never weighed. And it changes at most as many as it has
// uses.
//
// Two give the same outcomes if they are opposite whenever they are weighed, so at most one pair of
// coins may be. Of the coins that are weighed just once, a weighing thus holds about one panful,
// and all others take two places.
#include "tools/check/rules/reach.hpp"

#include <algorithm>

#include <map>
#include "tools/check/game/settled.hpp"
#include "tools/check/rules/counting.hpp"

namespace assay::check {
namespace {

// Whether to take so many like fakes from a term leaves a case with another label.
bool changes_the_label(const std::map<Terms, int>& labels, const Pattern& pattern, const Term& term,
                       int fakes) {
  Terms fewer;
  for (Term own : pattern.terms) {
    const int light = own.light >= fakes ? fakes : 0;
    if (own == term)
      own = make_term(own.cls, own.heavy - (fakes - light), own.light - light, own.amount);
    if (own.fakes() > 0) fewer.push_back(own);
  }
  const auto other = labels.find(fewer);
  return other != labels.end() && other->second != labels.at(pattern.terms);
}

}  // namespace

bool out_of_reach(const Puzzle& puzzle, const Position& position, int budget) {
  if (puzzle.truth) return false;
  const bool named = puzzle.goal == Goal::full || puzzle.goal == Goal::identify;
  const Count panfuls = times(puzzle.pan_limit, budget);
  std::map<Terms, int> labels;
  if (row_of(puzzle.goal).label != nullptr && puzzle.pan_limit < puzzle.coins)
    for (const Pattern& pattern : position.patterns) labels[pattern.terms] = label(puzzle, pattern);
  return std::ranges::any_of(position.patterns, [&](const Pattern& pattern) {
    return std::ranges::any_of(pattern.terms, [&](const Term& term) {
      Coins others = position.sizes[term.cls];
      for (const Term& own : pattern.terms) others -= own.cls == term.cls ? own.fakes() : 0;
      const auto hide = [&](int fakes) {
        return std::max(term.heavy, term.light) >= fakes &&
               (named || changes_the_label(labels, pattern, term, fakes));
      };
      const auto coins = static_cast<Count>(others);
      const Coins uses = puzzle.tagged() ? position.tags[term.cls].uses : kNoUseLimit;
      return (coins > times(2, panfuls) && hide(1)) || (2 * coins > times(3, panfuls) && hide(2)) ||
             (named && uses < budget &&
              coins >= sequences_of_a_case(budget, static_cast<int>(uses)));
    });
  });
}

}  // namespace assay::check
