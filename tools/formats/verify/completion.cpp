#include "tools/formats/verify/completion.hpp"

#include "engine/base/watch.hpp"

namespace assay::formats {

Completer search_completer(Solver& solver, const Poll& poll) {
  return [&solver, poll](const Rules& rules, std::optional<Budget> budget) -> Completion {
    try {
      const Watch watch(poll);
      const Solution solution = solve(solver, rules, budget);
      if (solution.verdict != Verdict::feasible) return {solution.verdict};
      const Node root = strategy_of(solver, rules, solution);
      return {Verdict::feasible, root.leaf() ? Weighing{} : root.weighing(), *solution.budget};
    } catch (const Stopped&) {
      return {Verdict::unknown};
    }
  };
}

}  // namespace assay::formats
