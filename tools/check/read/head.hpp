#pragma once

#include "tools/check/game/claim.hpp"
#include "tools/check/read/document.hpp"

namespace assay::check {

// The claim in the members that certificates and results share: "version", "puzzle", "weighings"
// and "verdict".
Claim read_claim(const Json& head);

// The rules of version 1.
Puzzle read_puzzle(const Json& object);

}  // namespace assay::check
