#pragma once

#include "tools/check/game/claim.hpp"
#include "tools/check/read/document.hpp"

namespace assay::check {

// Reads the lines that follow `head` until they prove its claim, and returns that.
Claim check_certificate(const Json& head, Input& input);

}  // namespace assay::check
