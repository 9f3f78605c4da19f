#include "search/explain/demand.hpp"

#include "search/bounds/counting.hpp"

namespace assay {
namespace {

// An answer with e lies left takes the sequences that have 0, 1, ..., e false reports.
Count sequences_for_answers(Position position, Budget budget) {
  Count needed = 0;
  for (int lies = 0; !position.patterns.empty(); ++lies) {
    const Count with_so_many = multiply(binomial(budget, lies), Count{1} << lies);
    needed = add(needed, multiply(count_answers(position), with_so_many));
    Patterns with_more;
    for (const Pattern pattern : position.patterns) {
      if (pattern.lies > lies) with_more.add(pattern.terms, pattern.lies);
    }
    position.patterns = std::move(with_more);
  }
  return needed;
}

}  // namespace

Demand demand_of(const Position& position, Budget budget) {
  Demand demand{.cases = position.cases(),
                .answers = count_answers(position),
                .needed = sequences_for_answers(position, budget),
                .available = power_of_three(budget)};
  if (budget > 0 && demand.needed <= demand.available && exceeds_bound(position, budget)) {
    Position by_cases = position;
    by_cases.goal = Goal::full;
    demand.needed = sequences_for_answers(by_cases, budget);
    demand.shared = sequences_within(budget, 2 * position.most_lies());
  }
  return demand;
}

}  // namespace assay
