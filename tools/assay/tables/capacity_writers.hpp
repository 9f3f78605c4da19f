#pragma once

#include <ostream>
#include <vector>

#include "search/capacity.hpp"
#include "tools/assay/options/format.hpp"

namespace assay::cli {

// `rules` are those of every row, but for the number of coins.
void write_capacities(std::ostream& out, const Rules& rules, const std::vector<Capacity>& rows,
                      Format format);

}  // namespace assay::cli
