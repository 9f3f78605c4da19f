// The first weighings of a position with one class, which differ only in how many coins they take.
#pragma once

#include <vector>

#include "search/explain/judgement.hpp"

namespace assay {

// The openings k + `ballast` v k, for a range of k, that share a judgement.
struct OpeningRange {
  Range right{};
  Coins ballast = 0;
  Judgement judgement{};

  Placement placement(Coins k) const { return {{k + ballast, k}}; }
};

// Whether fold_openings() can cope with the position.
bool can_fold_openings(const Position& position);

// Every opening that uses exactly `ballast` genuine coins, by ascending size. When the position is
// known to be lost, none stays undecided.
std::vector<OpeningRange> fold_openings(Solver& solver, const Position& position, Budget budget,
                                        Coins ballast, bool lost);

}  // namespace assay
