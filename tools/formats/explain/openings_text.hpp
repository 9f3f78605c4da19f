#pragma once

#include <string>

#include "assay/solver.hpp"
#include "assay/stop.hpp"
#include "engine/model/knowledge.hpp"
#include "tools/formats/explain/prose.hpp"

namespace assay::formats {

// Why each first weighing of a lost puzzle fails, and the adversary's replies where counting alone
// does not tell. The puzzle itself passes the count.
Prose failing_openings_text(Solver& solver, const Knowledge& start, Budget budget);

// Which first weighings of a won puzzle work: all by size when its coins are alike, and else the
// most even few.
Prose working_openings_text(Solver& solver, const Knowledge& start, Budget budget);

}  // namespace assay::formats
