#pragma once

#include <ostream>

#include "assay/solver.hpp"
#include "assay/stop.hpp"
#include "assay/strategy.hpp"

namespace assay::formats {

// Streams the value of a result's `strategy`, unfolding small subtrees side by side on the solver's
// threads. Throws Stopped, and BadInput past the export limits.
void write_tree_json(std::ostream& out, const Node& root, Solver& solver);

}  // namespace assay::formats
