#pragma once

#include <optional>

#include "assay/solve.hpp"

namespace assay {

// What is known of the most coins that one budget handles.
struct Capacity {
  Budget budget = 0;
  std::optional<Coins> counting_bound{};
  Coins found = 0;                        // the most coins shown feasible; 0 when none are
  std::optional<Coins> at_most{};         // every larger count is refuted
  std::optional<StopCause> stop_cause{};  // of the last search that was cut short

  bool proved() const { return at_most == found; }
};

struct CapacityOptions {
  // The counts to try. By default all up to the bound, or about a hundred where there is none.
  std::optional<Range> coins{};
  Coins most_refutations = 10'000;  // made one by one, before it settles for an interval
  Stop stop{};                      // a count that it ends is unknown, and proves nothing
  Decide decide{};                  // in place of solve() under `stop`
};

// Feasibility is not monotone in the coins, so this walks down from the bound and does not bisect.
// It ignores `rules.coins`. With groups, the last one grows and shrinks. Throws BadInput.
Capacity find_capacity(Solver& solver, const Rules& rules, Budget budget,
                       const CapacityOptions& options = {});

}  // namespace assay
