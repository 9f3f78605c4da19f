#pragma once

#include <ostream>
#include <string_view>

#include "assay/strategy.hpp"
#include "engine/model/knowledge.hpp"

namespace assay::formats {

// Streams the members `plan` and `decode` of a result. Throws BadInput past the export limits.
// Both keys begin with `prefix`.
void write_plan_json(std::ostream& out, const Plan& plan, const Knowledge& start,
                     std::string_view prefix);

// Writes the members "demonstration" and "answer" likewise, for a tree under a truth.
void write_demonstration_json(std::ostream& out, const Node& root, std::string_view prefix);

}  // namespace assay::formats
