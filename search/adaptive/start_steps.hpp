// The steps of the schedule for a whole puzzle, which is not settled.
#pragma once

#include "search/driver/round.hpp"
#include "search/runtime/result.hpp"

namespace assay {

Result find_inseparable_cases(Round& round);
Result look_for_a_dead_end(Round& round);
Result count_the_answers(Round& round);

// Some strategy, which takes no account of the budget and is seldom the shortest.
std::optional<Win> weigh_greedily(Round& round);

// The tactics of the search with slack.
void weigh_for_piles(Round& round);
void bisect_the_classes(Round& round);
void force_the_truth(Round& round);

void forget_and_halve(Round& round);
void weigh_heaps(Round& round);
void sort_in_blocks(Round& round);
void weigh_simply(Round& round);
void weigh_piles(Round& round);

Result search_the_start(Round& round);

}  // namespace assay
