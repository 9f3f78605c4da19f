#pragma once

#include <iosfwd>

#include "assay/table.hpp"

namespace assay::formats {

// A grid in which each verdict and reason has a shape of its own, as well as a colour.
void write_table_svg(std::ostream& out, const Table& table);

}  // namespace assay::formats
