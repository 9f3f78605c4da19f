#pragma once

#include <optional>
#include <string>

#include "search/game.hpp"
#include "tools/formats/explain/prose.hpp"

namespace assay::formats {

// As explain(), for a listed game. Throws Stopped.
Explanation explanation_of(Solver& solver, games::Posed& game, std::optional<Budget> budget);

// The verdict and its reason in one sentence, as for coins. It names the cases of a trap.
std::string describe(const games::Puzzle& puzzle, const games::Posed* game,
                     const Solution& solution, bool least);

}  // namespace assay::formats
