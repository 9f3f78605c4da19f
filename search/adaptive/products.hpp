// Winning a product by sorting its factors one bundle after another. The budgets add up, and the
// genuine coins of each bundle are ballast for the next.
#pragma once

#include <memory>

#include "assay/solver.hpp"
#include "search/driver/guide.hpp"
#include "search/driver/round.hpp"
#include "search/runtime/result.hpp"
#include "search/runtime/settings.hpp"

namespace assay {

// What is known at the start: a product where that is worth while. Throws as Knowledge does.
Knowledge start_of(const Rules& rules, const Settings& settings);

// The two steps of the schedule for a product.
Result count_the_factors(Round& round);
std::optional<Win> win_by_bundles(Round& round);

}  // namespace assay
