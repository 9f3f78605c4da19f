#pragma once

#include <cstddef>
#include <functional>

#include "search/adaptive/solver.hpp"

namespace assay::cli {

// Calls `work` on 0 to `count` - 1, beginning in that order, on the solver's threads. `work` may
// use the solver. Once a call has thrown no other begins, and the exception is thrown on at the
// end.
void in_parallel(Solver& solver, std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace assay::cli
