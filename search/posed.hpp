// A puzzle as it was posed, to be decided for one budget after another.
#pragma once

#include <utility>

#include "engine/play/strategy.hpp"
#include "search/adaptive/solver.hpp"
#include "search/runtime/solution.hpp"
#include "search/slack/guide.hpp"

namespace assay {

class Posed {
 public:
  // `rules` must outlive it. Throws BadInput and Stopped.
  Posed(const Solver& solver, const Rules& rules, const Stop& stop);

  // What is left of that puzzle, once some weighings have led to `reached`.
  Posed(const Rules& rules, Knowledge reached) : rules_(rules), start_(std::move(reached)) {}

  const Knowledge& start() const { return start_; }
  bool is_product() const { return start_.factors().size() > 1; }

  // Below this, counting refutes every budget.
  Budget least_by_counting() const;

  // Whether it is a product, and its factors alone show that the budget is too small.
  bool factors_exceed(Budget budget) const;

  // Whether no budget suffices, as far as a look that suits this one can tell. Throws Stopped.
  bool has_inseparable_cases(Budget budget, const Stop& stop) const;

  // Feasible or impossible. Throws Stopped.
  Solution decide(Solver& solver, Budget budget, const Stop& stop) const;

  // The decision tree of a feasible solution. `solver` must outlive it.
  Node strategy(Solver& solver, const Solution& solution, const Stop& stop) const;

  // The guide behind a feasible adaptive solution, which is found again if the solution has none.
  std::shared_ptr<const Guide> guide_behind(Solver& solver, const Solution& solution,
                                            const Stop& stop) const;

 private:
  bool sorting_serves() const;
  Solution search(Solver& solver, const Knowledge& start, Budget budget, const Stop& stop) const;

  const Rules& rules_;
  Knowledge start_;
};

}  // namespace assay
