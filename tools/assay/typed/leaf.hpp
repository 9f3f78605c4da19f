#pragma once

#include "engine/play/observation.hpp"
#include "tools/assay/typed/numbering.hpp"

namespace assay::cli {

// "3 light", "coin 3 is heavy", "3L", "heavy: 1 2", "no fake" or "so 1 or 2 is heavy". The goal
// decides whether "2 fakes" is a count. Nothing for a clause with any word that is no part of that.
std::optional<Observation> read_observation(Tokens tokens, const Rules& rules,
                                            const Numbering& numbering);

// That the fake is heavy or light, as the words say of it or of its pan; nothing if they say both.
std::optional<Observation> direction_in(Tokens tokens);

}  // namespace assay::cli
