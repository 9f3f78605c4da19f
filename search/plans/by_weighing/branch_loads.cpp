#include "search/plans/by_weighing/branch_loads.hpp"

#include <algorithm>

#include "engine/base/hash.hpp"
#include "search/bounds/counting.hpp"

namespace assay::plans {

BranchLoads::BranchLoads(const Prefix& prefix, Budget budget, bool bounded)
    : game_(prefix.game),
      form_(game_.form()),
      loads_(game_.instrument.outcomes().size() * prefix.branches.size()) {
  if (bounded && form_ != AnswerForm::genuine_coins) room_ = outcome_sequences(game_, budget);
  if (bounded && form_ == AnswerForm::genuine_coins && budget == 0) room_ = prefix.most_blamed();
  shares_ = form_ != AnswerForm::whole_case ||
            std::ranges::any_of(prefix.branches, &Patterns::have_amounts);
  if (shares_) commons_.resize(loads_.size());
  for (const Patterns& branch : prefix.branches) {
    for (const Pattern pattern : branch) {
      while (std::ssize(sequences_) <= pattern.lies) {
        sequences_.push_back(sequences_within(budget, static_cast<int>(sequences_.size())));
      }
    }
  }
}

void BranchLoads::undo(std::size_t mark) {
  for (; trail_.size() > mark; trail_.pop_back()) {
    const Change& change = trail_.back();
    loads_[change.branch] = change.load_before;
    if (change.shared) commons_[change.branch].pop_back();
  }
}

bool BranchLoads::add_shared(std::size_t branch, const Pattern& pattern,
                             std::span<const Coins> parts, StepMeter& meter) {
  if (room_ == kHuge) return true;
  meter.spend(1 + commons_[branch].size() / 16);
  if (form_ == AnswerForm::genuine_coins) {
    return std::ranges::all_of(pattern.terms, [&](const Term& term) {
      return add_once(branch, {term.cls, static_cast<Count>(parts[term.cls])});
    });
  }
  Common answers{0, sequences_[pattern.lies]};
  if (form_ == AnswerForm::label) {
    answers.key = label_in(game_, pattern);
    return add_once(branch, answers);
  }
  // Patterns with as many fakes in each part have the same answers, if their directions agree where
  // those are asked. Should two keys collide, the load is too low, which refutes nothing.
  for (const Term& term : pattern.terms) {
    const int light = form_ == AnswerForm::whole_case ? term.light : 0;
    answers.key =
        scramble(answers.key + (std::uint64_t{term.cls} << 16 | light << 8 | term.fakes()));
    answers.weight =
        multiply(answers.weight, arrangements(parts[term.cls], term.fakes() - light, light));
  }
  return add_once(branch, answers);
}

bool BranchLoads::add_once(std::size_t branch, Common common) {
  std::vector<Common>& commons = commons_[branch];
  const auto latest = std::ranges::find(commons.rbegin(), commons.rend(), common.key, &Common::key);
  const Count counted = latest == commons.rend() ? 0 : latest->weight;
  if (common.weight <= counted) return true;
  commons.push_back(common);
  return raise(branch, common.weight - counted, true);
}

}  // namespace assay::plans
