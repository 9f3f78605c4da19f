#pragma once

#include <gtest/gtest.h>

#include "assay/strategy.hpp"

namespace assay::testing {

// Plays the tree against every case of the oracle and every allowed lie. Each weighing must be
// legal, each path within the budget, and each answer right.
::testing::AssertionResult replays(const Rules& rules, Budget budget, const Node& root);

}  // namespace assay::testing
