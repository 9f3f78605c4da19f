// Looking at some of the coins alone, and setting the others aside.
//
// A focus keeps so many coins of each class. What the cases say about those is a position of its
// own, and a strategy for it never touches the coins that are set aside. It serves in three ways:
//   - what it shows of some coins is so, and where any such coins will do it is all that is needed;
//   - if the others hold a known number of fakes, counting the kept ones counts them all;
//   - once it has told the state of each kept coin, the others are again a position of their own.
#pragma once

#include <vector>

#include "engine/model/knowledge.hpp"

namespace assay {

struct Focus {
  std::vector<Coins> kept;         // by class
  Goal goal = Goal::full;          // for the kept coins: full, count, or that of the whole
  Coins most_ballast = kMaxCoins;  // that they may use

  // Whether every coin is to be told, first of those kept and then of the others.
  bool sorts() const { return goal == Goal::full; }
};

// The position of the kept coins. Its `class_of` is by class of the whole.
Branch in_focus(const Position& position, const Focus& focus);

// What is left once the kept coins are known. Their fakes are set aside, and the others are
// ballast.
struct Remainder {
  std::vector<Term> found;  // the fakes among the kept coins, by class of the whole
  Branch branch;            // of the other coins
};

// One for each way that the fakes can lie among the kept coins. Remainders that differ only in
// their ballast all get the least, which makes them equal.
std::vector<Remainder> remainders(const Position& position, const Focus& focus);

// The same with numbered coins. The lowest of each class are kept, and prove to be as in `found`.
Knowledge in_focus(const Knowledge& knowledge, const Focus& focus);
Knowledge remainder(const Knowledge& knowledge, const Focus& focus, const Case& found);

}  // namespace assay
