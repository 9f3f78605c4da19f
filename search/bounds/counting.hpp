// The counting bounds. Each says how many of the 3^budget outcome sequences a position needs.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/model/knowledge.hpp"
#include "search/runtime/result.hpp"

namespace assay {

// The sequences of outcomes that `budget` weighings can have.
Count outcome_sequences(const Game& game, Budget budget);

// How many different answers the cases need. Where a case has many right answers that is taken to
// be 1, but for the goal of naming some fakes.
Count count_answers(const Position& position);

// The same for a product, where each choice of the factors' answers is an answer if those name the
// fakes. Under other goals it may count too few.
Count count_answers(const Knowledge& knowledge);

// The least budget with a sequence for each of those, however many they are.
Budget least_by_answers(const Knowledge& product);

// With V(e) the sequences within e lies of a given one, a position needs
//   - the sum over answers of V(most lies left in a case of that answer); and
//   - if the answers are sets of fakes, the sum over cases of V(lies left), less those that two
//     cases with one answer may share. That number is known when such cases can only be mirrors,
//     and when there are no lies and at most two fakes.
// And under a limit on uses, a case tilts the balance only as often as its fakes have uses left. So
//   - for each t, the answers that have a case with at most t such uses need a sequence each, of
//     those with at most t tilts.
// These are the numbers of the first rule, unless only a later one is broken.
struct CountingBound {
  Count needed = 0;
  Count available = 0;         // 3^budget, or 2^budget under arbitrary ties
  Count shared = 0;            // the most that sharing can save; 0 under the first rule
  bool only_mirrors = true;    // whether those that share are all mirrors
  std::optional<int> tilts{};  // the t of the last rule

  std::optional<double>
      times{};  // if both are saturated, and the need is surely so many times greater

  // A saturated need is too low and a saturated supply is never exceeded, so both err on the safe
  // side.
  bool exceeded() const { return needed > add(available, shared) || times; }
};

CountingBound counting_bound(const Position& position, Budget budget);

// Lost if it is not settled, and either has no weighing left or exceeds its counting bound.
Result by_counting(const Position& position, Budget budget, const Settings& settings);
inline bool exceeds_bound(const Position& position, Budget budget) {
  return by_counting(position, budget, kDefaultSettings).lost();
}

// The least budget that counting allows; kMaxBudget + 1 when there is none.
Budget least_by_counting(const Position& position);

// The counting bound, as a linear test on a weighing: the cases whose true outcome is o, each with
// the weight of its lies, must come to at most room[o].
struct OutcomeRoom {
  std::vector<Count> weight;  // by lies left
  std::array<Count, kOutcomes.size()> room{};
};

// Nothing when the goal has no bound that is linear in the cases, or the counts are huge.
// Requires that the position does not exceed its bound.
std::optional<OutcomeRoom> outcome_room(const Position& position, Budget budget);

}  // namespace assay
