// Rounds up to their order, and up to swapping pans and scales.
#pragma once

#include <compare>
#include <cstdint>
#include <vector>

#include "engine/scales/slots.hpp"

namespace assay::solutions {

// Coins of one class of the start that every round so far has put in the same slot.
struct Word {
  std::uint32_t cls = 0;
  std::vector<std::uint32_t> slots{};  // by round
  Coins coins = 0;

  auto operator<=>(const Word&) const = default;
};
using Words = std::vector<Word>;

// Of the first `rounds` alone, so that words which agree in those become one.
Words beginnings(Words words, std::size_t rounds);

// The words after one more round, whose classes are `words`.
Words extended(const Words& words, const scales::Placement& round);

// The ways to rename the pans and the scales, which leave a round what it is.
class Renamings {
 public:
  // Throws BadInput if they are too many.
  Renamings(const scales::Setup& setup, const scales::Slots& slots);

  std::size_t size() const { return images_.size(); }

  // Those under which every coin of the round stays where it is.
  std::size_t that_fix(const scales::Placement& round) const;

  // The same for all rounds that differ only by these, by their order, and by the names of the
  // coins within each class.
  Words canonical(const Words& words) const;

 private:
  std::vector<std::vector<std::uint32_t>> images_;  // of each slot
};

}  // namespace assay::solutions
