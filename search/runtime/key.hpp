#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "engine/model/position.hpp"

namespace assay {

// A position and a budget, whole, as bytes. Stores know their parts by these, so no later release
// may give the same bytes another meaning.
struct Key {
  Key(const Position& position, Budget budget);

  // A position of a listed game: ascending numbers, where the greatest of all starts a new run.
  Key(std::uint64_t game, std::uint64_t question, Budget budget,
      std::span<const std::uint32_t> states);

  // For the least total of weighings, where the others ask for a win.
  static Key of_total(const Position& position, Budget budget) {
    return {position, budget + 2 * (kMaxBudget + 1)};
  }

  // A hash of the bytes. Each `salt` gives another.
  std::uint64_t digest(std::uint64_t salt) const;

  std::string bytes;
  std::uint64_t hash;
};

// Seven bits a byte, lowest first; the top bit says that more follow.
inline void put_number(std::string& bytes, std::uint64_t value) {
  for (; value >= 0x80; value >>= 7) bytes.push_back(static_cast<char>(value | 0x80));
  bytes.push_back(static_cast<char>(value));
}

inline std::uint64_t take_number(const char*& bytes) {
  std::uint64_t value = 0;
  for (int shift = 0;; shift += 7) {
    const auto byte = static_cast<std::uint8_t>(*bytes++);
    value |= std::uint64_t{byte & 0x7fU} << shift;
    if (byte < 0x80) return value;
  }
}

}  // namespace assay
