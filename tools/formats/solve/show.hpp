#pragma once

#include <ostream>

#include "tools/formats/explain/prose.hpp"
#include "tools/formats/options/format.hpp"
#include "tools/formats/render/presentation.hpp"
#include "tools/formats/solve/find.hpp"
#include "tools/formats/solve/report.hpp"

namespace assay::formats {

// Of a puzzle that has been decided.
Explanation explanation_of(const SolveReport& solved, std::optional<Budget> budget, Solver& solver);

// What `assay explain` writes, as text, Markdown, LaTeX or JSON. Throws BadInput and Stopped.
std::string explain(const Subject& subject, std::optional<Budget> budget, Format format,
                    Solver& solver);

Presentation presentation_of(const SolveReport& solved);

// Throws Stopped, and BadInput when the strategy is too large for the format.
void show(std::ostream& out, Format format, const SolveReport& solved, Solver& solver);

// The certificate of its verdict. Throws as write_certificate() does.
void write_proof(std::ostream& out, const SolveReport& solved, Solver& solver);

}  // namespace assay::formats
