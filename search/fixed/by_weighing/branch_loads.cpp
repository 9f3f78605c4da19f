#include "search/fixed/by_weighing/branch_loads.hpp"

#include <algorithm>

#include "engine/base/hash.hpp"

namespace assay::fixed {

BranchLoads::BranchLoads(const Prefix& prefix, Budget budget)
    : goal_(prefix.goal), room_(power_of_three(budget)), loads_(3 * prefix.branches.size()) {
  if (goal_ == Goal::genuine) room_ = budget == 0 ? prefix.most_blamed : kHuge;
  if (goal_ != Goal::full) shares_.resize(loads_.size());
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
    if (change.shared) shares_[change.branch].pop_back();
  }
}

bool BranchLoads::add_shared(std::size_t branch, const Pattern& pattern,
                             std::span<const Coins> parts, StepMeter& meter) {
  if (room_ == kHuge) return true;
  meter.spend(1 + shares_[branch].size() / 16);
  if (goal_ == Goal::genuine) {
    return std::ranges::all_of(pattern.terms, [&](const Term& term) {
      return add_share(branch, {term.cls, static_cast<Count>(parts[term.cls])});
    });
  }
  Share answers{0, sequences_[pattern.lies]};
  if (goal_ != Goal::identify) {
    answers.key = label(goal_, pattern);
    return add_share(branch, answers);
  }
  // Patterns with as many fakes in each part have the same answers. Should two keys collide, the
  // load is too low, which refutes nothing.
  for (const Term& term : pattern.terms) {
    answers.key = scramble(answers.key + (term.cls << 8 | term.fakes()));
    answers.weight = multiply(answers.weight, arrangements(parts[term.cls], term.fakes(), 0));
  }
  return add_share(branch, answers);
}

bool BranchLoads::add_share(std::size_t branch, Share share) {
  std::vector<Share>& shares = shares_[branch];
  const auto latest = std::ranges::find(shares.rbegin(), shares.rend(), share.key, &Share::key);
  const Count counted = latest == shares.rend() ? 0 : latest->weight;
  if (share.weight <= counted) return true;
  shares.push_back(share);
  return raise(branch, share.weight - counted, true);
}

}  // namespace assay::fixed
