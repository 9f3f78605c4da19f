#pragma once

#include <string>

#include "tools/check/read/document.hpp"

namespace assay::check::games {

// The claim of a certificate or result about a listed game, in words, once it is proved. Throws
// Invalid and Refused.
std::string proved_claim(const Json& head, bool is_a_result, Input& input);

}  // namespace assay::check::games
