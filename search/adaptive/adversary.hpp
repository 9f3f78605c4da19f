// The side that chooses the outcomes.
#pragma once

#include <optional>

#include "search/adaptive/solver.hpp"
#include "search/bounds/cores.hpp"
#include "search/moves/branches.hpp"

namespace assay {

// An outcome that is lost, of a weighing in a position that is lost. The outcomes take turns with
// growing effort, so that a hard one never hides an easy one.
Outcome lost_outcome(Solver& solver, const Branches& branches, const Stop& stop);

// The core by which the solver refutes a lost one, if that is how it does.
std::optional<Core> lost_core(Solver& solver, const Position& position, Budget budget,
                              const Stop& stop);

}  // namespace assay
