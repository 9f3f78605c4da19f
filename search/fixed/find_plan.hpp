#pragma once

#include "search/solve.hpp"

namespace assay {

// A plan that names the fakes has a word for each coin. Past this many it is not looked for.
inline constexpr Coins kMaxPlanCoins = 2'000'000;

// Decides whether a fixed plan of at most `budget` weighings settles `start`, which is neither
// inseparable nor past the counting bound. Throws Stopped.
Solution find_plan(Solver& solver, const Knowledge& start, Budget budget, const Stop& stop);

}  // namespace assay
