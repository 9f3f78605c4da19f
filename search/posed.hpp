#pragma once

#include <memory>

#include "assay/solve.hpp"
#include "search/driver/guide.hpp"
#include "search/driver/round.hpp"

namespace assay {

// The one way from a result to a verdict.
Solution solution_of(const Result& result, Budget budget, bool out_of_uses = false);

// A puzzle as it was posed, or what is left of one, to be decided for one budget after another.
struct Posed {
  Knowledge start;
  bool fixed;

  // Throws BadInput.
  static Posed of(const Solver& solver, const Rules& rules);

  bool is_product() const { return start.factors().size() > 1; }

  // Below this, counting refutes every budget.
  Budget least_by_counting() const;

  // Never open: a search that cannot go on throws Stopped.
  Result decide(Budget budget, const Context& context) const;
  Solution solve(Budget budget, const Context& context) const;

  Solution solution_of(const Result& result, Budget budget) const;

  // The decision tree of a feasible solution, as in Node's constructor. `solver` must outlive it.
  Node strategy(Solver& solver, const Solution& solution,
                std::shared_ptr<const Poll> poll = {}) const;

  // The guide behind a feasible adaptive solution, which is found again if the solution has none.
  std::shared_ptr<const Guide> guide_behind(const Solver& solver, const Solution& solution) const;
};

}  // namespace assay
