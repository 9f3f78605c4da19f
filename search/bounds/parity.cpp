#include "search/bounds/parity.hpp"

#include "search/runtime/ideas.hpp"

namespace assay {

ParityRow parity_row(Budget budget) {
  const Count words = power_of_three(budget);
  // Two thirds of the words put their coin on a pan in a given weighing, and so do their mirrors.
  return {.budget = budget, .words = words, .mirror_pairs = words / 2, .on_pans = words / 3};
}

WordUse word_use(const Position& position, Budget budget) {
  if (!supports(Idea::parity, position) || position.sizes.size() != 1) return WordUse::other;
  if (budget < 1 || budget > kMaxParityBudget) return WordUse::other;

  int directions = 0;
  bool may_be_none = false;
  for (const Pattern pattern : position.patterns) {
    if (pattern.fakes() > 1) return WordUse::other;
    directions += pattern.fakes();
    may_be_none = may_be_none || pattern.fakes() == 0;
  }

  const ParityRow row = parity_row(budget);
  const auto coins = static_cast<Count>(position.sizes[0]);
  if (directions == 1) {
    return may_be_none && coins + 2 == row.words ? WordUse::all_but_one : WordUse::other;
  }
  // One coin can stay off the balance if its direction is not asked and there is surely a fake.
  const Count unweighed = position.form() == AnswerForm::fake_coins && !may_be_none ? 1 : 0;
  return coins == row.mirror_pairs + unweighed ? WordUse::every_pair : WordUse::other;
}

bool fails_by_parity(const Position& position, Budget budget) {
  return position.ballast == 0 && word_use(position, budget) != WordUse::other;
}

}  // namespace assay
