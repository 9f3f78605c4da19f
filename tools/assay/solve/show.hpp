#pragma once

#include <ostream>

#include "tools/assay/options/format.hpp"
#include "tools/assay/render/presentation.hpp"
#include "tools/assay/solve/report.hpp"

namespace assay::cli {

Presentation presentation_of(const SolveReport& solved);

// Throws Stopped, and BadInput when the strategy is too large for the format.
void show(std::ostream& out, Format format, const SolveReport& solved, Solver& solver,
          const Stop& stop);

// The certificate of its verdict. Throws as write_certificate() does.
void write_proof(std::ostream& out, const SolveReport& solved, Solver& solver, const Stop& stop);

}  // namespace assay::cli
