#include "search/bounds/reach.hpp"

#include <algorithm>

#include <bit>
#include "search/runtime/ideas.hpp"

namespace assay {
namespace {

// Whether so many like fakes of a term must be found. Under a label they must, if without them the
// case is still possible and has another answer.
bool matter(const Position& position, const Pattern& pattern, std::size_t at, int fakes) {
  const Term term = pattern.terms[at];
  const bool light = term.light >= fakes;
  if (!light && term.heavy < fakes) return false;
  if (names_fakes(position.goal)) return fakes == 1 || pattern.amounts == 0;
  std::vector<Term> fewer(pattern.terms.begin(), pattern.terms.end());
  fewer[at] = term_of(term.cls, term.heavy - (light ? 0 : fakes), term.light - (light ? fakes : 0));
  std::erase_if(fewer, [](Term one) { return one.fakes() == 0; });
  // The normal form has its patterns in order, and those with equal amounts first.
  const Patterns& patterns = position.patterns;
  std::size_t row = 0;
  for (std::size_t step = std::bit_floor(patterns.size()); step > 0; step /= 2)
    if (row + step <= patterns.size() &&
        std::ranges::lexicographical_compare(patterns[row + step - 1].terms, fewer))
      row += step;
  return row < patterns.size() && std::ranges::equal(patterns[row].terms, fewer) &&
         pattern.amounts + patterns[row].amounts == 0 &&
         label_in(position, patterns[row]) != label_in(position, pattern);
}

}  // namespace

std::optional<Hidden> out_of_reach(const Position& position, Budget budget) {
  const Coins limit = position.instrument.pan_limit;
  if (limit == kNoPanLimit && !position.instrument.uses) return std::nullopt;
  if (!supports(Idea::reach, position)) return std::nullopt;
  for (const Pattern pattern : position.patterns) {
    for (std::size_t at = 0; at < pattern.terms.size(); ++at) {
      const Term term = pattern.terms[at];
      const Coins size = position.sizes[term.cls];
      const Coins others = size - term.fakes();
      if (size > most_within_reach(limit, budget, term.fakes()) && matter(position, pattern, at, 1))
        return Hidden::unweighed;
      if (2 * others > 3 * limit * budget && matter(position, pattern, at, 2))
        return Hidden::cancelled;
      if (position.instrument.uses && names_fakes(position.goal) &&
          position.tags[term.cls].uses < budget &&
          static_cast<Count>(others) >= sequences_within(budget, position.tags[term.cls].uses))
        return Hidden::worn_out;
    }
  }
  return std::nullopt;
}

}  // namespace assay
