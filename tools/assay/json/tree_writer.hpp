#pragma once

#include <ostream>

#include "engine/play/strategy.hpp"
#include "search/adaptive/solver.hpp"

namespace assay::cli {

// Streams the value of a result's `strategy`, unfolding small subtrees side by side on the solver's
// threads. Throws Stopped, and BadInput past the export limits.
void write_tree_json(std::ostream& out, const Node& root, Solver& solver, const Stop& stop);

}  // namespace assay::cli
