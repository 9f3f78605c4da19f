// From one weighing of numbered coins to a situation of a recipe.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/strategy/recipe.hpp"

namespace assay {

// The coins that a situation must be handed: its classes, and the cleared suspects where an answer
// may name them.
struct Pools {
  explicit Pools(const Knowledge& known);

  std::vector<CoinSet> coins;
  // Where this is equal, a strategy for one serves the other pool by pool, given enough ballast.
  std::string kind;
};

// The order in which a situation lists them.
std::vector<std::size_t> by_lowest_coin(const Pools& pools);

struct Continuation {
  Outcome outcome;
  std::optional<Conclusion> answer{};
  std::size_t situation = 0;  // in place of that
  std::vector<CoinSet> pools{};
};

// With as few groups as can say it all. It has no name yet.
Recipe::Situation situation_of(const Knowledge& known, const Weighing& weighing,
                               std::span<const Continuation> continuations);

}  // namespace assay
