#pragma once

#include <string>

#include "tools/check/read/document.hpp"

namespace assay::check::scales {

// The claim of a certificate or result of version 2 about coins, in words, once it is proved.
// Throws Invalid and Refused.
std::string proved_claim(const Json& head, bool is_a_result, Input& input);

}  // namespace assay::check::scales
