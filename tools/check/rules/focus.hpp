// Winning part by part: so many coins of each class are kept, and the others are set aside.
#pragma once

#include <map>
#include <vector>

#include "tools/check/game/position.hpp"

namespace assay::check {

struct Focused {
  Position kept;  // what the cases say of the kept coins

  // For each way that the fakes lie among the kept coins, what those cases say of the others.
  std::map<Terms, Position> others;
};

// Both sorts of position have the classes of `position`, with their sizes changed.
Focused focus_on(const Position& position, const std::vector<Coins>& kept);

// Throws Invalid unless the number of fakes among the kept coins gives the answer: the number in
// all decides the goal, and that among the others is the same in every case.
void require_counting_serves(const Puzzle& puzzle, const std::map<Terms, Position>& others);

}  // namespace assay::check
