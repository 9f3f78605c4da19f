#pragma once

#include "tools/dev/bench/plans/formula.hpp"

namespace plan_cnf {

// From `least_fakes` to `most_fakes` (at most 2) light fakes among three coins or more, to be named
// by a fixed plan without a reference.
struct Puzzle {
  int coins = 0;
  int weighings = 0;
  int least_fakes = 0;
  int most_fakes = 0;
};

// Satisfiable just when the plan exists. There is one variable for each word, true when some coin
// has it, so the coins have no order to break.
Formula encode(const Puzzle& puzzle);

}  // namespace plan_cnf
