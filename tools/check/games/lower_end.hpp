// The lemmas of a listed game: positions that are lost, and totals that cannot be beaten.
//
// A lemma may cite any other, itself too, as each citation is for a strategy that is one test
// shorter. So they hold together or not at all, and are checked once all have been read.
#pragma once

#include <map>
#include <vector>

#include "tools/check/games/symmetries.hpp"

namespace assay::check::games {

struct Lemma {
  std::vector<Block> blocks;  // several only for plans
  Budget within;
  std::optional<Number> total;
  std::vector<std::size_t> by{};
  Block core{};
  std::vector<std::size_t> symmetries{};
  std::int64_t line = 0;
};

class LowerEnd {
 public:
  // Reads from the line after `states` through "start", and checks all of it. With `of_totals` the
  // lemmas are totals, and else losses.
  LowerEnd(const Game& game, const Json& states, bool of_totals, Input& input);

  // It holds for the start of the game.
  const Lemma& conclusion() const { return lemmas_[conclusion_]; }

 private:
  Lemma read_lemma(const Json& line, bool of_totals) const;
  void check_lost(const Lemma& lemma) const;
  std::vector<bool> dividing_the_core(const Lemma& lemma) const;
  void check_total(const Lemma& lemma) const;
  Number best_total(const Block& block, Budget budget) const;

  const Game& game_;
  Region region_;
  Symmetries symmetries_;
  std::vector<Lemma> lemmas_;
  std::multimap<Block, std::size_t> totals_;
  std::size_t conclusion_ = 0;
};

}  // namespace assay::check::games
