// The certificates of listed games. docs/games-proofs.md has the format.
#pragma once

#include <optional>
#include <ostream>

#include "search/game.hpp"

namespace assay::formats {

// As assay::write_certificate(). With `least_total` it proves that as well.
void write_game_certificate(std::ostream& out, Solver& solver, games::Posed& game,
                            const Solution& solution, bool least,
                            const std::optional<games::LeastTotal>& least_total);

}  // namespace assay::formats
