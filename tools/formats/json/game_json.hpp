// A listed game and its strategies as JSON. docs/games.md has the format.
#pragma once

#include <ostream>
#include <string>
#include <string_view>

#include "engine/games/strategy.hpp"
#include "tools/formats/json/document.hpp"

namespace assay::formats {

inline constexpr int kGameVersion = 2;

// The `puzzle` of a result or a certificate, which holds the whole table.
std::string game_json(const games::Puzzle& puzzle);

// Reads that back. Throws BadInput.
games::Puzzle game_in(const Field& puzzle);

// The member "strategy", or "plan" and "decode", with `prefix` before each key. Throws BadInput
// past the limit of an export.
void write_strategy_json(std::ostream& out, const games::Node& root, std::string_view prefix);

}  // namespace assay::formats
