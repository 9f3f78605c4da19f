// The counting bounds. Each says how many of the 3^budget outcome sequences a position needs.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/model/position.hpp"

namespace assay {

// How many different answers the cases have. Under Goal::genuine answers overlap, and this is 1.
Count count_answers(const Position& position);

// Whether counting alone shows that `budget` weighings are too few. With V(e) the sequences within
// e lies of a given one, an unsettled position fails when
//   - the budget is 0; or
//   - the sum over answers of V(most lies left in a case of that answer) exceeds 3^budget; or
//   - the goal is identify, cases with one answer can only be mirrors (every pattern is all heavy
//     or all light; or every pattern has no fakes or one of each direction), and the sum over cases
//     of V(lies left) exceeds 3^budget + M. M is V(2 * most lies left) if the position holds a
//     mirror pair with a fake, and else 0.
bool exceeds_bound(const Position& position, Budget budget);

// Whether the pan limit keeps too many coins of one class off the pans for its fakes to be named.
bool out_of_reach(const Position& position, Budget budget);

// The least budget that counting allows; kMaxBudget + 1 when there is none.
Budget least_by_counting(const Position& position);

// The counting bound, as a linear test on a weighing: the cases whose true outcome is o, each with
// the weight of its lies, must come to at most room[o].
struct OutcomeRoom {
  std::vector<Count> weight;  // by lies left
  std::array<Count, 3> room{};
};

// Nothing when the goal has no bound that is linear in the cases, or the counts are huge.
// Requires that the position does not exceed its bound.
std::optional<OutcomeRoom> outcome_room(const Position& position, Budget budget);

}  // namespace assay
