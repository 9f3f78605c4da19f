#include "tools/check/rules/leaves.hpp"

#include <algorithm>

namespace assay::check {

// Each sequence names a coin that is not yet cleared. With as many fakes in each class as there are
// sequences, some case has all those coins fake.
bool needs_more_leaves(const Puzzle& puzzle, const Position& position, int budget) {
  if (puzzle.goal != Goal::genuine || puzzle.truth || puzzle.ties) return false;
  const auto suspect = std::ranges::count(position.holds_a_fake(), true);
  const auto plenty = [room = power(3, budget)](const Term& term) {
    return static_cast<Count>(term.fakes()) >= room;
  };
  return std::ranges::any_of(position.patterns, [&](const Pattern& pattern) {
    return std::ranges::count_if(without_amounts(pattern.terms), plenty) == suspect;
  });
}

}  // namespace assay::check
