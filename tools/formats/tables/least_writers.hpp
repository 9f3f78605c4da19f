#pragma once

#include <ostream>

#include "assay/table.hpp"
#include "tools/formats/options/format.hpp"

namespace assay::formats {

// Any format of a table but HTML. A b-file requires one column of references.
void write_least_budgets(std::ostream& out, const LeastTable& table, Format format);

}  // namespace assay::formats
