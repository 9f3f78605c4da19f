// The words of a recipe, which the lemmas of a refutation share.
#pragma once

#include <string>
#include <vector>

#include "engine/strategy/recipe.hpp"

namespace assay::formats {

// "4 may be heavy", "1 is light", "6 hold 1 light fake".
std::string to_text(Coins coins, const Suspicion& suspicion);

// "4 may be heavy (A 2, B 2), 1 is light (C)".
std::string pools_text(const Recipe::Situation& situation);

// "2 light in A+B, or 1 light in A+B and 1 light in C"; empty where it lists no patterns, or over
// `most`.
std::string cases_text(const Recipe::Situation& situation, std::size_t most);

struct ToldSituation {
  std::string name;
  std::string what;                   // its pools and its weighing
  std::string cases;                  // as above
  std::vector<std::string> outcomes;  // each with its sign, and what follows
};

struct ToldRecipe {
  std::string key;    // how to read it
  std::string start;  // empty if the coins are dealt in order
  std::vector<ToldSituation> situations;
};

ToldRecipe told(const Recipe& recipe, const Rules& rules);

}  // namespace assay::formats
