// The calls of the library for a listed game. They work under the Watch that is in force.
#pragma once

#include <functional>
#include <optional>

#include "engine/games/strategy.hpp"
#include "search/games/posed.hpp"
#include "search/least_budget.hpp"
#include "search/share.hpp"

namespace assay::games {

// As assay::solve(), but it throws Stopped.
Solution solve(Solver& solver, Posed& game, Budget budget);

Solution least_budget(Solver& solver, Posed& game, const BudgetHooks& hooks = {});

// The root of the strategy of a feasible solution.
Node root_of(const Posed& game, const Solution& solution);

struct LeastTotal {
  // As in a LeastAverage. If it is stopped, `best` has the strategy with the lowest total so far.
  Solution solution{};
  Count total = 0;     // of that strategy
  Count at_least = 0;  // which is `total` unless it was stopped
  Count weight = 0;    // of all the cases
  // No strategy within this budget has less. It may be kNoBudget.
  Budget within = 0;
};

// For a puzzle with `average` set. Without a budget the strategy keeps to kMaxBudget. Throws
// BudgetTooLarge.
LeastTotal least_total(Solver& solver, Posed& game, std::optional<Budget> budget,
                       const std::function<void(const LeastTotal&)>& on_narrowing = {});

// As assay::do_share().
ShareEnd do_share(const Solver& solver, Posed& game, Budget budget, const Owns& owns,
                  std::size_t shares);

}  // namespace assay::games
