#pragma once

#include <cstddef>
#include <istream>
#include <optional>
#include <string>

#include "engine/games/puzzle.hpp"
#include "engine/rules/statement.hpp"

namespace assay::formats {

inline constexpr std::size_t kMaxPuzzleBytes = std::size_t{4} << 20;
inline constexpr std::size_t kMaxPuzzleDepth = 16;

struct PuzzleFile {
  Statement stated;
  std::optional<Budget> budget{};       // its `weighings`, if they were given and not found
  std::optional<games::Puzzle> game{};  // in place of `stated`
};

// Reads the `puzzle` object of a JSON document, or a document that is such an object itself. A
// result or certificate of any size will do: reading ends where its strategy or proof begins.
// Throws BadInput, naming the key at fault.
PuzzleFile read_puzzle(std::istream& in);

// The same, with the path in each message.
PuzzleFile read_puzzle_file(const std::string& path);

}  // namespace assay::formats
