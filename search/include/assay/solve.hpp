// The library's front door: rules in, and verdict, strategy and proof out.
#pragma once

#include <functional>
#include <iosfwd>
#include <optional>

#include "assay/errors.hpp"
#include "assay/solution.hpp"
#include "assay/solver.hpp"
#include "assay/strategy.hpp"

namespace assay {

// Decides the puzzle within `budget`, or finds its least budget. Throws BadInput.
Solution solve(Solver& solver, const Rules& rules, std::optional<Budget> budget,
               const Stop& stop = {});

// Stands in for solve() in a table or a capacity, to add a store or limits for each puzzle. It
// throws NoCases as solve() does.
using Decide = std::function<Solution(const Rules&, Budget)>;

// The decision tree of a feasible solution. It unfolds through `solver`, which must outlive it, and
// throws Stopped when `stop` says so. A stop that has a name is watched, so its limits may change
// between moves, and it must outlive the tree too. A temporary one is kept.
Node strategy_of(Solver& solver, const Rules& rules, const Solution& solution, const Stop& stop);
Node strategy_of(Solver& solver, const Rules& rules, const Solution& solution,
                 const Stop&& stop = {});

// The strategy that needs the fewest weighings on average, over equally likely cases.
struct LeastAverage {
  // Its budget is the one that was given; else, when feasible, `depth`. The rest of this struct is
  // set only when the verdict is feasible.
  Solution solution{};
  Budget depth = 0;  // the most weighings that any case takes
  Count total = 0;   // the weighings of all cases together
  Count cases = 0;
  std::optional<Node> root{};  // needs neither the solver nor the stop
  bool of_all = false;         // whether it is known that no strategy past the budget has less
};

// The least mean among the strategies within `budget`, or else within kMaxBudget. A search that
// `stop` ends has the verdict unknown. Throws BadInput, also for lies and fixed plans, which have
// no such mean.
LeastAverage least_average(Solver& solver, const Rules& rules, std::optional<Budget> budget,
                           const Stop& stop = {});

// Streams the certificate of `solution`, which solve() gave for `rules`. Without `budget_given` it
// proves the least budget from both sides. The bytes do not depend on the number of threads.
//
// Throws BadInput, before it writes anything, if the verdict is unknown; Stopped; and
// std::ios_base::failure when `out` fails.
void write_certificate(std::ostream& out, Solver& solver, const Rules& rules,
                       const Solution& solution, bool budget_given, const Stop& stop = {});

// The same for the solution that least_average() gave. If that is feasible, it proves that the
// average is the least: within the budget if that was given, and else within kMaxBudget.
void write_average_certificate(std::ostream& out, Solver& solver, const Rules& rules,
                               const Solution& solution, bool budget_given, const Stop& stop = {});

}  // namespace assay
