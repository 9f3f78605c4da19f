// The options that state a listed game. All of these throw BadInput.
#pragma once

#include <optional>

#include "engine/games/puzzle.hpp"
#include "tools/formats/options/arguments.hpp"

namespace assay::formats {

// The options of the rules, and --game.
OptionGroup rule_or_game_options();

// The game of --game or of --puzzle, with the rules that the other options add. Nothing if they
// state coins.
std::optional<games::Puzzle> game_from(const Arguments& arguments);

// Adds those rules to a game.
games::Puzzle with_options(games::Puzzle puzzle, const Arguments& arguments);

}  // namespace assay::formats
