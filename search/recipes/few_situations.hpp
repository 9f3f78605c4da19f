// The recipe of a strategy, or of one as good that has fewer situations.
#pragma once

#include <optional>

#include "engine/strategy/recipe.hpp"
#include "search/runtime/context.hpp"

namespace assay {

// `root` is no leaf, and wins within `budget`. Without a `search`, the recipe makes just the
// weighings of its tree. Nothing if it would have more than `most` situations.
std::optional<Recipe> recipe_of(const Node& root, Budget budget, Search* search, std::size_t most);

}  // namespace assay
