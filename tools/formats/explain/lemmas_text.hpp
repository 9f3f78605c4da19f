// Lost situations as lemmas, in the words of a recipe.
#pragma once

#include <span>
#include <string>

#include "search/explain/lost_situations.hpp"
#include "tools/formats/explain/prose.hpp"

namespace assay::formats {

Prose lemmas_text(std::span<const LostSituation> lost);

// "Lemma 2".
std::string citation_of(const Reply& reply);

// How each weighing of `known` that passes the count is defeated. Its coins go by their numbers.
Prose replies_text(const Knowledge& known, std::span<const Reply> replies);

}  // namespace assay::formats
