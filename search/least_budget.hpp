// The least budget, from both ends.
#pragma once

#include <functional>

#include "search/posed.hpp"

namespace assay {

// Either may be left out.
struct BudgetHooks {
  // Hears of what the search would return if it were stopped now, whenever that changes. Any thread
  // may call it, but only one at a time.
  std::function<void(const Solution& so_far)> on_narrowing{};

  // Stands around each `search` of the lower end, which throws Stopped, to recall or keep its
  // result.
  std::function<Solution(Budget, const std::function<Solution()>& search)> around{};
};

// All that the two ends need to know of a puzzle.
struct Budgets {
  using Solve = std::function<Solution(Budget, const Context&)>;

  std::function<Budget()> least;  // by counting
  Solve solve;
  Solve greedily{};  // if there is a quick way to some strategy
  bool anneals =
      false;  // the first strategy is likely to be an annealed plan, which is dear if long
  const char* noun = "weighings";
};

// What solve() does without a budget. Throws BadInput, and BudgetTooLarge.
Solution least_budget(Solver& solver, const Rules& rules, const BudgetHooks& hooks = {});
Solution least_budget(Solver& solver, const Posed& puzzle, const BudgetHooks& hooks = {});
Solution least_budget(Solver& solver, const Budgets& puzzle, const BudgetHooks& hooks = {});

}  // namespace assay
