// The lower end of a verdict, as lemmas that a checker can follow one by one. docs/games-proofs.md
// says why they suffice. They do not depend on the threads, or on what the table holds.
#pragma once

#include <memory>
#include <vector>

#include "search/games/posed.hpp"

namespace assay::games {

// The position is lost; or, with a total, no strategy for it has less.
struct Lemma {
  States position;
  Budget budget;  // which may be kNoBudget
  Count total = 0;
  std::vector<std::size_t> by{};  // lost positions that its branches cover
  States core{};
  std::shared_ptr<const Group> symmetries{};
};

struct Proof {
  std::vector<Lemma> lemmas;
  std::size_t of_the_start = 0;
};

// Each needs what it proves to be so, and throws Stopped.
Proof prove_lost(Posed& game, Budget budget, const Context& context);
Proof prove_trapped(const Posed& game, const Trap& trap);
Proof prove_total(Posed& game, Budget budget, Count total, const Context& context);

}  // namespace assay::games
