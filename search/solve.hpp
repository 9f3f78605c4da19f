// The library's front door: rules in, verdict and strategy out.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/play/strategy.hpp"
#include "search/adaptive/solver.hpp"

namespace assay {

enum class Verdict : std::uint8_t { feasible, impossible, unknown };

enum class Reason : std::uint8_t {
  found,        // feasible
  counting,     // impossible: more answers than outcome sequences
  search,       // impossible: every strategy was refuted
  parity,       // impossible: no fixed plan can have equal pans
  inseparable,  // impossible in any budget: cases that no weighing tells apart
  stopped,      // unknown
};

struct Solution {
  Verdict verdict = Verdict::unknown;
  Reason reason = Reason::stopped;
  // The budget that was given. Else the least budget; or nothing when no budget suffices; or, when
  // the verdict is unknown, the least budget that was not refuted.
  std::optional<Budget> budget{};
  std::optional<StopCause> stop_cause{};  // when unknown
  std::optional<Plan> plan{};             // when feasible under Rules::fixed
};

// Decides the puzzle within `budget`, or finds its least budget. Throws BadInput.
Solution solve(Solver& solver, const Rules& rules, std::optional<Budget> budget,
               const Stop& stop = {});

// The decision tree of a feasible solution. It unfolds through `solver` and `stop`, which must
// outlive it, and throws Stopped when `stop` says so.
Node strategy_of(Solver& solver, const Rules& rules, const Solution& solution, const Stop& stop);

}  // namespace assay
