#pragma once

#include <random>
#include <string>

#include "assay/rules.hpp"

namespace assay::testing {

// A small adaptive puzzle that has a case, with all the classic rules in combination. Suspects and
// references come to at most `most_coins`.
Rules random_rules(std::mt19937_64& random, int most_coins = 6);

// The same, with some of the rules from --weights to --truth or of the goals from fake to unequal.
// One in five asks for a fixed plan.
Rules random_further_rules(std::mt19937_64& random, int most_coins = 5);

// The same as random_rules(), with groups that are independent of each other.
Rules random_product(std::mt19937_64& random, int most_coins = 6);

// The rules as options of the assay command, quoted for a shell, and back.
std::string to_options(const Rules& rules);
Rules from_options(const std::string& options);

}  // namespace assay::testing
