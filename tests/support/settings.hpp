#pragma once

#include <initializer_list>
#include <memory>

#include "assay/solver.hpp"
#include "search/runtime/settings.hpp"

namespace assay::testing {

inline SolverOptions with(const Settings& settings, int threads = 1) {
  return {.threads = threads, .settings = std::make_shared<const Settings>(settings)};
}

inline Settings without(std::initializer_list<Idea> ideas) {
  Settings settings;
  for (const Idea idea : ideas) settings.switch_off(idea);
  return settings;
}

// Sends puzzles that are small enough for the oracle through the search with slack, and products.
inline constexpr Settings kAlwaysSlack{.always_use_slack = true};

}  // namespace assay::testing
