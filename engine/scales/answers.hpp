// The goals: when a position is settled, and what is then to be told.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/scales/spread.hpp"

namespace assay::scales {

// What holds for every coin of a class in every case.
struct Certain {
  bool genuine = true;
  bool fake = false;
  bool heavy = false;
  bool light = false;
  std::optional<State> state{};  // other than genuine
};

std::vector<Certain> certain_in(const Setup& setup, const Position& position, Rows rows);

// Whether each case has one right answer, which is what counting rests on.
inline bool has_one_answer_a_case(const Setup& setup) {
  return one_answer_a_case(setup.rules.goal);
}

// Where all the cases of a row have one answer.
inline bool tells_labels(const Setup& setup) {
  return labelled(setup.rules.goal) || !setup.labels.empty();
}
int label_of(const Setup& setup, const Position& position, std::size_t row);

// Where the answers name coins, two states are told apart just if these differ.
inline Coins told_of(const Setup& setup, State state) {
  if (setup.rules.shuffled) return setup.offsets[state];
  return setup.rules.goal == Goal::identify || setup.offsets[state] > 0 ? 1 : -1;
}

// The weight that each rank of the goal has.
std::vector<Coins> ranked_weights(const Setup& setup);

// Whether the two sides of a placement, whose levers are 1, -1 and 0, meet the goal of piles.
bool are_right_piles(const Setup& setup, const Position& position, Rows rows,
                     const Placement& piles);

// Such a placement, if there is one. Suspects that are in no class make up the rest of each pile.
std::optional<Placement> piles_in(const Setup& setup, const Position& position, Rows rows);

// Whether one answer is right in all those cases.
bool settled(const Setup& setup, const Position& position, Rows rows);
inline bool settled(const Setup& setup, const Position& position) {
  return settled(setup, position, position.all_rows());
}

}  // namespace assay::scales
