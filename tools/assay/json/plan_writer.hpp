#pragma once

#include <ostream>

#include "engine/model/knowledge.hpp"

namespace assay::cli {

// Streams the members `plan` and `decode` of a result. Throws BadInput past the export limits.
void write_plan_json(std::ostream& out, const Plan& plan, const Knowledge& start, const Poll& poll);

}  // namespace assay::cli
