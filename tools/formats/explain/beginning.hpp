#pragma once

#include <string>
#include <string_view>

#include "tools/formats/explain/prose.hpp"
#include "tools/formats/named/place.hpp"

namespace assay::formats {

// A user's name, fit for a cell of a table.
std::string cell_text(std::string_view name);

// The `sentence` of a verdict, but without a word on a search, whose argument follows.
Prose verdict_paragraph(const Solution& solution, std::string_view noun, std::string sentence);

// The first step of a strategy that goes by name, and what each outcome leaves; or all of a plan.
Prose how_to_begin(const Place& root, const Idiom& idiom);

}  // namespace assay::formats
