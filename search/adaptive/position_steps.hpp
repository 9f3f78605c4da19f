// The steps of the schedule for one position, which is neither settled nor past a bound.
#pragma once

#include <optional>

#include "search/driver/round.hpp"
#include "search/runtime/result.hpp"

namespace assay {

Result refute_a_third(Round& round);
Result refute_a_core(Round& round);
std::optional<Win> try_halving(Round& round);
std::optional<Win> save_a_block_for_last(Round& round);
std::optional<Win> climb_on_listed_cases(Round& round);
std::optional<Win> climb_on_a_short_list(Round& round);
std::optional<Win> climb_in_mirror(Round& round);
std::optional<Win> climb_first(Round& round);
Result refute_the_last_weighing(Round& round);
Result try_all_weighings(Round& round);
std::optional<Win> climb_last(Round& round);
std::optional<Win> try_the_weighings_found(Round& round);

}  // namespace assay
