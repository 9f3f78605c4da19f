#pragma once

#include <string>

#include "tools/check/read/document.hpp"

namespace assay::check::games {

// Whether the first value of a file, or as much as has been read of it, states a listed game.
bool states_a_game(const Json& head);

// The claim of such a certificate or result, in words, once it is proved. Throws Invalid and
// Refused.
std::string proved_claim(const Json& head, bool is_a_result, Input& input);

}  // namespace assay::check::games
