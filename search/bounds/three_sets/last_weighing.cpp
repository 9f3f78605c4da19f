#include "search/bounds/three_sets/last_weighing.hpp"

#include <algorithm>
#include <numeric>

#include "search/bounds/three_sets/three_sets.hpp"
#include "search/runtime/ideas.hpp"

namespace assay {
namespace three_sets {
namespace {

bool can_be_bounded(const Position& position) {
  if (!supports(Idea::three_sets, position) || position.sizes.size() > kMaxParts) return false;
  for (const Pattern pattern : position.patterns)
    if (pattern.fakes() > FakeTriples::kMaxFakes) return false;
  return true;
}

// What each outcome leaves of `parts`, which become parts 0, 1, and so on.
std::array<Suspects, 3> suspects_by_outcome(const FakeTriples& triples,
                                            const std::vector<std::size_t>& parts) {
  std::array<Suspects, 3> left;
  const auto note = [&](std::bitset<3> outcomes, auto change) {
    for (std::size_t outcome = 0; outcome < left.size(); ++outcome)
      if (outcomes[outcome]) change(left[outcome]);
    return outcomes.any();
  };
  for (std::size_t a = 0; a < parts.size(); ++a) {
    note(triples.outcomes({parts[a]}), [&](Suspects& suspects) {
      suspects.parts |= 1U << a;
      suspects.sizes[a] = triples.size(parts[a]);
    });
    for (std::size_t b = 0; b <= a; ++b) {
      const bool paired = note(triples.outcomes({parts[a], parts[b]}), [&](Suspects& suspects) {
        suspects.with_one[a] |= 1U << b;
        suspects.with_one[b] |= 1U << a;
      });
      for (std::size_t c = 0; paired && c <= b; ++c) {
        note(triples.outcomes({parts[a], parts[b], parts[c]}), [&](Suspects& suspects) {
          auto& with = suspects.with_two;
          with[a][b] = with[b][a] |= 1U << c;
          with[a][c] = with[c][a] |= 1U << b;
          with[b][c] = with[c][b] |= 1U << a;
        });
      }
    }
  }
  return left;
}

}  // namespace
}  // namespace three_sets

LastWeighingBound::LastWeighingBound(const Position& position) : position_(position) {
  if (three_sets::can_be_bounded(position)) triples_.emplace(position);
}

// Empty pans balance, and leave the position as it is. A lie about them only leaves fewer cases.
bool LastWeighingBound::refutes_position() { return refutes(Placement(position_.sizes.size())); }

bool LastWeighingBound::refutes(const Placement& placement) {
  if (!triples_) return false;
  triples_->place(placement);
  std::vector<std::size_t> parts;
  for (std::size_t at = 0; at < kSideCount * placement.size(); ++at)
    if (triples_->size(at) > 0) parts.push_back(at);
  if (parts.size() > three_sets::kMaxParts) return false;

  const Coins most_blamed = position_.suspects() - position_.wanted;
  return std::ranges::any_of(
      three_sets::suspects_by_outcome(*triples_, parts), [&](const auto& left) {
        const Coins blamed = std::reduce(left.sizes.begin(), left.sizes.end());
        return !three_sets::may_have_three_sets(left, blamed - most_blamed);
      });
}

}  // namespace assay
