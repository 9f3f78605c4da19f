#pragma once

#include "tools/formats/named/strategy_reader.hpp"
#include "tools/formats/verify/faults.hpp"

namespace assay::formats {

// Follows every case through a strategy for a listed game.
VerifyReport check(const NamedSubmission& submission);

}  // namespace assay::formats
