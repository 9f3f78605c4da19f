// Outcomes in signs and in words.
#pragma once

#include <vector>

#include "engine/game/weighing.hpp"
#include "tools/assay/typed/tokens.hpp"

namespace assay::cli {

// Takes the outcomes off the front of `tokens`, with the colon or arrow after them: one in words,
// any number in signs, or none. Throws BadInput on words that have two readings.
std::vector<Outcome> take_outcomes(Tokens& tokens);

// Whether the token is a sign or a word that speaks of an outcome.
bool tells_outcome(const Token& token);

}  // namespace assay::cli
