#include "search/plans/by_weighing/greedy.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/model/shares.hpp"
#include "search/moves/neighbour.hpp"
#include "search/plans/by_weighing/prefix.hpp"
#include "search/runtime/tuning.hpp"

namespace assay::plans {
namespace {

// The cases that report one outcome in one branch, each with the weight of its lies.
class Confusion {
 public:
  void add(const Prefix& prefix, const Pattern& pattern, double mass) {
    mass_ += mass;
    if (prefix.game.form() == AnswerForm::genuine_coins) {
      for (const Term& term : pattern.terms) at(term.cls) = 1;
    } else if (prefix.game.form() == AnswerForm::label) {
      at(label_in(prefix.game, pattern)) += mass;
    }
  }

  // About how many pairs of cases still have to be told apart.
  double pairs(const Prefix& prefix, const std::vector<Coins>& parts) const {
    if (prefix.game.form() == AnswerForm::genuine_coins) {
      Coins blamed = 0;
      for (std::size_t at = 0; at < by_key_.size(); ++at) blamed += by_key_[at] > 0 ? parts[at] : 0;
      return mass_ * mass_ * static_cast<double>(std::max<Coins>(0, blamed - prefix.most_blamed()));
    }
    if (by_key_.empty()) return mass_ * mass_;
    double pairs = 0;
    for (const double alike : by_key_) pairs += alike * (mass_ - alike);
    return pairs;
  }

  void clear() {
    mass_ = 0;
    by_key_.clear();
  }

 private:
  double& at(std::size_t key) {
    if (key >= by_key_.size()) by_key_.resize(key + 1);
    return by_key_[key];
  }

  double mass_ = 0;
  std::vector<double> by_key_;  // the mass of each label, or else the blamed parts
};

double confusion_after(const Prefix& prefix, const Placement& placement,
                       const std::vector<double>& lie_weights, StepMeter& meter) {
  const std::vector<Coins> parts = part_sizes(prefix.sizes, placement);
  std::array<Confusion, kOutcomes.size()> outcomes;
  Spreader spread(
      parts, Reporter{prefix.game.instrument, [&](Outcome outcome, const Pattern& pattern) {
                        meter.spend(2);
                        const double mass = static_cast<double>(cases_of(parts, pattern.terms)) *
                                            lie_weights[pattern.lies];
                        outcomes[index(outcome)].add(prefix, pattern, mass);
                        return true;
                      }});
  double pairs = 0;
  for (const Patterns& branch : prefix.branches) {
    for (const Pattern pattern : branch) spread(pattern);
    for (Confusion& outcome : outcomes) {
      pairs += outcome.pairs(prefix, parts);
      outcome.clear();
    }
  }
  return pairs;
}

// Whole branches, drawn until they have patterns enough.
Prefix sample_of(Prefix prefix, Random& random) {
  std::vector<Patterns>& branches = prefix.branches;
  std::size_t kept = 0;
  for (std::size_t patterns = 0; kept < branches.size() && patterns < tuning::kPatternsOfASample;
       ++kept) {
    std::swap(branches[kept], branches[kept + random.below(branches.size() - kept)]);
    patterns += branches[kept].size();
  }
  branches.resize(kept);
  return prefix;
}

// Empty pans when it comes across no legal weighing.
Placement least_confusing(const Prefix& prefix, const std::vector<double>& lie_weights,
                          Random& random, StepMeter& meter) {
  const auto confusion = [&](const Placement& next) {
    return confusion_after(prefix, next, lie_weights, meter);
  };
  const auto go_on = [&](double least) {
    if (least > 0) meter.spend(20 + prefix.sizes.size());
    return least > 0;
  };
  return walk_downhill(prefix.sizes, prefix.pans, random,
                       tuning::greedy_patience(prefix.sizes.size()), HUGE_VAL, confusion, go_on)
      .second;
}

}  // namespace

std::optional<Plan> greedy_plan(const Knowledge& start, Budget budget, Coins pan,
                                std::uint64_t seed, StepMeter& meter) {
  Random random(seed);
  std::vector<double> lie_weights(start.position().most_lies() + 1);
  std::vector<Placement> placements;
  Prefix prefix = Prefix::empty(start.position());
  prefix.pans.limit = pan;
  while (!prefix.settled()) {
    if (budget-- == 0) return std::nullopt;
    for (int lies = 0; lies < std::ssize(lie_weights); ++lies) {
      lie_weights[lies] = static_cast<double>(sequences_within(budget, lies));
    }
    placements.push_back(least_confusing(sample_of(prefix, random), lie_weights, random, meter));
    if (total(placements.back()) == Cut{}) return std::nullopt;
    prefix = advance(prefix, placements.back(), meter);
  }
  return plan_of(start, placements);
}

}  // namespace assay::plans
