#pragma once

#include <ostream>

#include "tools/formats/options/format.hpp"
#include "tools/formats/render/presentation.hpp"
#include "tools/formats/solve/report.hpp"

namespace assay::formats {

// Of a puzzle that has been decided.
std::string explain(const SolveReport& solved, std::optional<Budget> budget, Solver& solver);

Presentation presentation_of(const SolveReport& solved);

// Throws Stopped, and BadInput when the strategy is too large for the format.
void show(std::ostream& out, Format format, const SolveReport& solved, Solver& solver);

// The certificate of its verdict. Throws as write_certificate() does.
void write_proof(std::ostream& out, const SolveReport& solved, Solver& solver);

}  // namespace assay::formats
