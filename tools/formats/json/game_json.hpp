// A listed game as JSON. docs/games.md has the format.
#pragma once

#include <string>

#include "engine/games/puzzle.hpp"
#include "tools/formats/json/document.hpp"

namespace assay::formats {

inline constexpr int kGameVersion = 2;

// The `puzzle` of a result or a certificate, which holds the whole table.
std::string game_json(const games::Puzzle& puzzle);

// Reads that back. Throws BadInput.
games::Puzzle game_in(const Field& puzzle);

}  // namespace assay::formats
