// Knowledge of sets of coins that have nothing to do with each other. Its cases are every choice of
// one case from each factor, so 21 groups need 42 patterns and not 2^21.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/model/knowledge.hpp"

namespace assay {

// What is known at the start, as Knowledge(rules) has it. But where there are groups, and nothing
// ties them together, they stay apart until a weighing joins them.
Knowledge in_factors(const Rules& rules);

// `known` itself, unless it is a product. Throws PositionTooLarge.
const Knowledge& multiplied_out(const Knowledge& known);

// One position, under `game` and with so much ballast, for the cases of all the factors. Its groups
// are their classes, in order. Throws PositionTooLarge.
Branch multiply_out(std::span<const Knowledge> factors, const Game& game, Coins ballast);
std::vector<CoinSet> classes_of(std::span<const Knowledge> factors);

// The patterns of the product, before any classes merge.
Count patterns_of(std::span<const Knowledge> factors);

// Knowledge::after() and Knowledge::settled() of a product.
std::optional<Knowledge> product_after(const Knowledge& product, const Weighing& weighing,
                                       Outcome outcome);
bool product_settled(const Knowledge& product);

}  // namespace assay
