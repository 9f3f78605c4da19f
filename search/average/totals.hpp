// Branch and bound on the weighings that all cases of a position take together.
#pragma once

#include "search/runtime/context.hpp"
#include "search/runtime/position_table.hpp"

namespace assay::average {

// What is known of one position and budget.
struct Total {
  Count weighings = 0;  // the least total when `exact`, else a lower bound on it
  bool exact = false;
  Budget depth = 0;       // when exact: of the strategy that has this total
  Placement placement{};  // when exact and not settled: its first weighing
};

// An exact total comes with the first weighing that reaches it, in an order that depends on the
// position and the budget alone. So neither the threads nor what the table forgets change it.
//
// The least total within `budget`, exact if it is below `cutoff`. It is kHuge or more when no
// strategy keeps the budget. The position has no lies, and keeps needs::kTiltsByCount.
Total least_total(const Position& position, Budget budget, Count cutoff, const Context& context);

// Each weighing that is tried parts some cases, so a budget past that many is no limit.
inline Budget useful_budget(const Position& position, Budget budget) {
  return static_cast<Budget>(std::min<Count>(budget, position.cases()));
}

inline Key key_of(const Position& position, Budget budget) {
  return Key::of_total(position, useful_budget(position, budget));
}

}  // namespace assay::average
