#pragma once

#include <iosfwd>

#include "tools/formats/render/presentation.hpp"

namespace assay::formats {

// The weighings of the presentation's plan, each coin's word, and the decoding table.
void write_plan_text(std::ostream& out, const Presentation& presentation);

}  // namespace assay::formats
