// The steps of the schedule for a fixed plan.
#pragma once

#include <optional>

#include "search/driver/round.hpp"

namespace assay::plans {

// A plan that names the fakes has a word for each coin. Past this many it is not looked for.
inline constexpr Coins kMaxPlanCoins = 2'000'000;

Result check_the_parity(Round& round);
Result check_the_load(Round& round);
void deal_words(Round& round);
std::optional<Win> repeat_a_plan(Round& round);
void try_all_shapes(Round& round);
void anneal(Round& round);
void anneal_a_strategy(Round& round);
void plan_greedily(Round& round);
void plan_by_symmetry(Round& round);
std::optional<Win> gather_a_strategy(Round& round);
Result refute_every_strategy(Round& round);
Result try_all_plans(Round& round);

}  // namespace assay::plans
