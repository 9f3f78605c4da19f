#pragma once

#include <functional>
#include <iosfwd>

#include "assay/table.hpp"

namespace assay::formats {

// A page on which the reader picks a cell, and then plays its strategy or reads why there is none.
// Each cell is unfolded or explained under a Stop of its own from `fresh_stop`; one that is stopped
// keeps its verdict, and `on_stop` hears why. Throws BadInput, before it writes, on a table too
// large for a page.
void write_table_html(std::ostream& out, const Table& table, Solver& solver,
                      const std::function<Stop()>& fresh_stop,
                      const std::function<void(StopCause)>& on_stop);

}  // namespace assay::formats
