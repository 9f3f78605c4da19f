// Fewer cases, and fewer lies, are no harder. This tells when one position has all of another.
#pragma once

#include <vector>

#include "tools/check/scales/position.hpp"

namespace assay::check::scales {

// Blocks in which a row can be looked up.
struct Position {
  // Throws Invalid if a block has some terms twice.
  Position(Classes own_classes, std::vector<Block> own_blocks);

  // The lies of the row with those terms and that label, or -1.
  int lies_of(std::size_t block, const Terms& terms, int label) const;

  Classes classes;
  std::vector<Block> blocks;

 private:
  std::vector<std::vector<std::uint32_t>> order_;
};

// For each part of a round, the class of a lemma that its coins go to, or -1.
using Targets = std::vector<Coins>;

// Whether some outcome of the round leaves all that the lemma has.
bool leaves_all_of(const Rules& rules, const Position& position, const Round& round,
                   const Targets& targets, const Position& lemma);

// Whether the lemma has all that the block has.
bool lies_within(const Rules& rules, const Classes& classes, const Block& block,
                 const Targets& targets, const Position& lemma);

}  // namespace assay::check::scales
