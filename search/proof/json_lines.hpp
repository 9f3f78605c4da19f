// All the syntax of a certificate. docs/certificates.md specifies it.
#pragma once

#include <iosfwd>
#include <memory>

#include "search/proof/sink.hpp"

namespace assay {

// Its methods throw std::ios_base::failure when `out` fails.
std::unique_ptr<ProofSink> json_lines_sink(std::ostream& out, const Rules& rules);

}  // namespace assay
