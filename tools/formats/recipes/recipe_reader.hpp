#pragma once

#include <optional>
#include <string_view>

#include "engine/strategy/recipe.hpp"

namespace assay::formats {

// Of plain_text(). Nothing if no line of it begins a situation. Else every word is understood, or
// it throws BadInput, naming the line.
std::optional<Recipe> read_recipe(std::string_view text, const Rules& rules);

}  // namespace assay::formats
