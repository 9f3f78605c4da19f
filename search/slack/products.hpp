// Winning a product by sorting its factors one bundle after another. The budgets add up, and the
// genuine coins of each bundle are ballast for the next.
#pragma once

#include <memory>

#include "search/adaptive/solver.hpp"
#include "search/runtime/settings.hpp"
#include "search/slack/guide.hpp"

namespace assay {

// What is known at the start: a product where that is worth while. Throws as Knowledge does.
Knowledge start_of(const Rules& rules, const Settings& settings, const Poll& poll);

// Null when it finds no way, which proves nothing. Throws Stopped.
std::shared_ptr<const Guide> win_by_bundles(Solver& solver, const Knowledge& product, Budget budget,
                                            const Stop& stop);

}  // namespace assay
