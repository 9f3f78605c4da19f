#include "search/moves/branches.hpp"

#include <algorithm>
#include <bitset>
#include <utility>

#include "engine/model/shares.hpp"
#include "search/bounds/counting.hpp"

namespace assay {
namespace {

// With lies, a case counts for more the more of them it has left.
std::pair<Coins, Count> hardness(const Position& position, Budget budget) {
  Count sequences = 0;
  for (const Pattern pattern : position.patterns) {
    const Count each = pattern.lies == 0 ? 1 : sequences_within(budget, pattern.lies);
    sequences = add(sequences, multiply(position.cases(pattern), each));
  }
  return {position.wanted, sequences};
}

// The outcomes that are settled, as far as the extreme tilts of each pattern show. That is far
// cheaper than to split, and where the answers are labels it is most outcomes.
std::bitset<kOutcomes.size()> plainly_settled(const Position& position,
                                              const Placement& placement) {
  std::bitset<kOutcomes.size()> settled;
  if (position.form() != AnswerForm::label || !keeps(position, needs::kTiltsByCount))
    return settled;
  settled.set();
  std::array<std::optional<int>, kOutcomes.size()> labels;
  for (const Pattern pattern : position.patterns) {
    int least = pattern.lies > 0 ? -kMaxFakes - 1 : 0;
    int most = -least;
    for (const Term& term : pattern.terms) {
      const Parts parts = parts_of(placement[term.cls], position.sizes[term.cls]);
      most += most_tilt(term, parts);
      least -= most_tilt(term, {parts.right, parts.left, parts.off});
    }
    const int label = label_in(position, pattern);
    for (std::size_t at = index(sign_of(least)); at <= index(sign_of(most)); ++at)
      if (std::exchange(labels[at], label).value_or(label) != label) settled.reset(at);
    if (settled.none()) break;
  }
  return settled;
}

}  // namespace

Branch& Branches::operator[](Outcome outcome) const {
  std::optional<Branch>& branch = branches_[index(outcome)];
  if (!branch) branch = split(position_, placement_, outcome);
  return *branch;
}

std::vector<Count> Branches::cases() const {
  std::vector<Count> cases;
  for (const Outcome outcome : outcomes()) cases.push_back((*this)[outcome].position.cases());
  return cases;
}

bool Branches::idle() const {
  if (!supports(Idea::idle_weighings, position_)) return false;
  if (!keeps(position_, needs::kPlain)) return may_tell_nothing(position_, placement_);
  return std::ranges::any_of(
      outcomes(), [&](Outcome outcome) { return (*this)[outcome].position == position_; });
}

// People first ask what a balance leaves.
std::optional<Outcome> Branches::too_large() const {
  std::vector<Outcome> order(outcomes().begin(), outcomes().end());
  std::swap(order[0], order[1]);
  for (const Outcome outcome : order)
    if (exceeds_bound((*this)[outcome].position, budget_left_)) return outcome;
  return std::nullopt;
}

Result open_branches(const Position& position, const Placement& placement, Budget budget,
                     const Settings& settings, std::vector<Position>& open) {
  const auto if_idle = [&](const auto& idle) {
    return by_bound<Idea::idle_weighings>(position, settings, idle);
  };
  Result result = if_idle(
      [&] { return !keeps(position, needs::kPlain) && may_tell_nothing(position, placement); });
  if (result.lost()) return result;

  open.clear();
  open.reserve(position.instrument.outcomes().size());
  const auto known_settled = plainly_settled(position, placement);
  for (const Outcome outcome : position.instrument.outcomes()) {
    if (known_settled.any() && known_settled[index(outcome)]) continue;
    Position branch = split(position, placement, outcome).position;
    if (settled(branch) || std::ranges::find(open, branch) != open.end()) continue;
    result = if_idle([&] { return branch == position; });
    if (result.open()) result = by_counting(branch, budget - 1, settings);
    if (result.lost()) return result;
    const auto easier = std::ranges::find_if(open, [&](const Position& other) {
      return hardness(other, budget - 1) < hardness(branch, budget - 1);
    });
    open.insert(easier, std::move(branch));
  }
  return open.empty() ? Result(Win(placement)) : Result();
}

}  // namespace assay
