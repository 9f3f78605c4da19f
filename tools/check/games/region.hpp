// The states that a proof speaks of, and the counting bounds on them.
#pragma once

#include <optional>
#include <vector>

#include "tools/check/games/game.hpp"
#include "tools/check/read/verdict.hpp"

namespace assay::check::games {

inline constexpr Number kVast = Number{1} << 62;

// The most that a test does to the labelled states of a set that no move leaves.
struct Reach {
  Number branches = 1;
  Number exits = 0;      // labels with a state that has no move
  Number set_aside = 0;  // states that cannot show the commonest outcome
};

class Region {
 public:
  // From the line "states". No move may leave them or change a label, and states with different
  // labels may share no answer.
  Region(const Game& game, const Json& line);

  const std::vector<State>& states() const { return states_; }
  std::size_t place_of(State state) const;  // throws Invalid if it has none
  Block block_in(const Json& list) const;

  bool has_one_outcome_a_test() const { return most_outcomes_ <= 1; }

  // For the block and all that can follow it.
  Reach reach_of(const Block& block) const;

  // Whether counting shows that a block within that reach cannot be settled.
  bool counted_out(const Block& block, const Reach& reach, Budget budget) const;

  // No strategy for the block has a lower total.
  Number floor_of(const Block& block, const Reach& reach) const;

 private:
  Number label(State state) const { return labels_[place_of(state)]; }
  void check_the_labels();
  void add_volumes(int levels);
  std::optional<Reach> own_reach(const Block& block) const;

  // For each label, the greatest or the sum of `value` over its states.
  template <class Value>
  std::vector<Number> by_label(const Block& block, bool sum, const Value& value) const;

  const Game& game_;
  std::vector<State> states_;
  std::vector<Number> labels_;    // 0 is none
  std::vector<Number> outcomes_;  // how many each test has
  Number most_outcomes_ = 0;
  Reach whole_;
  std::vector<std::vector<Number>> volumes_;  // by budget and place
  std::vector<Number> rooms_;
};

}  // namespace assay::check::games
