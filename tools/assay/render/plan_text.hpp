#pragma once

#include <iosfwd>

#include "tools/assay/render/presentation.hpp"

namespace assay::cli {

// The weighings of the presentation's plan, each coin's word, and the decoding table.
void write_plan_text(std::ostream& out, const Presentation& presentation, const Poll& poll);

}  // namespace assay::cli
