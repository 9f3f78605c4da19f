#include "tools/check/game/position.hpp"

#include <numeric>

#include "tools/check/base/errors.hpp"

namespace assay::check {

int Pattern::heavy() const {
  int sum = 0;
  for (const Term& term : terms) sum += term.heavy;
  return sum;
}

int Pattern::light() const {
  int sum = 0;
  for (const Term& term : terms) sum += term.light;
  return sum;
}

void Position::add(const Terms& terms, int lies) {
  require<Refused>(patterns.size() < kMaxPatterns, "a position is past the limit of {} patterns",
                   kMaxPatterns);
  patterns.push_back({terms, lies});
}

void Position::sort_patterns() { std::ranges::sort(patterns, std::less{}, &Pattern::terms); }

Coins Position::suspects() const { return std::accumulate(sizes.begin(), sizes.end(), Coins{0}); }

int Position::most_fakes() const {
  int most = 0;
  for (const Pattern& pattern : patterns) most = std::max(most, pattern.heavy() + pattern.light());
  return most;
}

Count Position::cases() const {
  Count sum = 0;
  for (const Pattern& pattern : patterns) sum = plus(sum, cases(pattern.terms));
  return sum;
}

Count Position::cases(const Terms& terms) const {
  Count product = 1;
  for (const auto& [cls, heavy, light] : terms) {
    product = times(product, times(choose(sizes[cls], heavy), choose(sizes[cls] - heavy, light)));
  }
  return product;
}

std::vector<bool> Position::holds_a_fake() const {
  std::vector<bool> holds(sizes.size());
  for (const Pattern& pattern : patterns) {
    for (const Term& term : pattern.terms) holds[term.cls] = true;
  }
  return holds;
}

Terms undirected(Terms terms) {
  for (Term& term : terms) term = make_term(term.cls, term.fakes(), 0);
  return terms;
}

int label(const Puzzle& puzzle, const Pattern& pattern) {
  return row_of(puzzle.goal).label(pattern.heavy(), pattern.light(), puzzle.k);
}

bool settled(const Puzzle& puzzle, const Position& position) {
  if (position.patterns.empty()) return true;
  const Pattern& first = position.patterns.front();
  switch (puzzle.goal) {
    case Goal::full:
      return position.patterns.size() == 1 && position.cases(first.terms) == 1;
    case Goal::identify:
      return position.cases(undirected(first.terms)) == 1 &&
             std::ranges::all_of(position.patterns, [&](const Pattern& pattern) {
               return undirected(pattern.terms) == undirected(first.terms);
             });
    case Goal::genuine: {
      const std::vector<bool> holds = position.holds_a_fake();
      Coins cleared = puzzle.coins;
      for (std::size_t cls = 0; cls < holds.size(); ++cls) {
        if (holds[cls]) cleared -= position.sizes[cls];
      }
      return cleared >= puzzle.k;
    }
    default:
      return std::ranges::all_of(position.patterns, [&](const Pattern& pattern) {
        return label(puzzle, pattern) == label(puzzle, first);
      });
  }
}

}  // namespace assay::check
