#include "tools/assay/verify/completion.hpp"

namespace assay::cli {

Completer search_completer(Solver& solver, const Stop& stop) {
  return [&solver, stop](const Rules& rules, std::optional<Budget> budget) -> Completion {
    try {
      const Solution solution = solve(solver, rules, budget, stop);
      if (solution.verdict != Verdict::feasible) return {solution.verdict};
      return {Verdict::feasible, strategy_of(solver, rules, solution, stop).weighing()};
    } catch (const Stopped&) {
      return {Verdict::unknown};
    }
  };
}

}  // namespace assay::cli
