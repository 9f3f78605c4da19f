// Winning as people do, where the budget has room: by simple weighings, by sorting the coins a
// block at a time, and by forgetting. It can only win, and it gives up after a number of steps.
//
// Its guide has one piece of advice for a position, whatever the budget. So a larger budget only
// ends its failures sooner, and a strategy of 3^60 leaves is a graph of some hundred positions.
// That advice depends on the order of the visits, so it is the attempt's own, and never goes into
// the table.
#pragma once

#include <cstdint>
#include <optional>

#include "assay/solver.hpp"
#include "search/driver/guide.hpp"
#include "search/runtime/context.hpp"
#include "search/runtime/result.hpp"
#include "search/runtime/step_meter.hpp"

namespace assay {

// Which weighings one attempt tries.
struct Tactic {
  enum class Moves : std::uint8_t {
    none,             // only blocks
    fewest_patterns,  // simple weighings, ranked so
    fewest_cases,
    fewest_answers,
    piles,      // every weighing that keeps the coins in few piles
    heaps,      // every weighing of whole heaps of one size
    halves,     // of one or two classes, after forgetting the others
    greedy,     // the simple weighing that leaves the fewest cases, and no blocks
    bisection,  // halves of the largest class, until some class has a known number of fakes
    forcing,    // under a truth, the weighing that proves all its coins
  };

  Moves moves = Moves::none;

  // With 0, only the best simple weighing is tried. Else each is that leaves at most so many
  // classes undecided, or so many piles.
  int classes = 0;

  // For piles: which share of the first weighings falls to this attempt.
  std::size_t share = 0;

  // For heaps: their size, and the most weighings to try.
  Coins heap = 0;
  Budget depth = kMaxBudget;
};

// A guide that wins `position`, which is not settled, within `budget`.
std::optional<Win> search_with_slack(const Position& position, Budget budget, const Tactic& tactic,
                                     StepMeter& meter, const Context& context);

}  // namespace assay
