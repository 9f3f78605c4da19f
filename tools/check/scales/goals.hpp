// When one answer is right in all the cases of a block.
#pragma once

#include <optional>
#include <vector>

#include "tools/check/scales/position.hpp"

namespace assay::check::scales {

// Whether the answer in a case is a label, or else names each coin that is not genuine.
inline bool tells_a_label(const Rules& rules) {
  return !rules.labels.empty() || row_of(rules.goal).label != nullptr;
}
inline bool tells_each_coin(const Rules& rules) {
  return rules.labels.empty() && (rules.goal == Goal::full || rules.goal == Goal::identify);
}

int label_of(const Rules& rules, const Row& row);

// With what an answer says of each coin in place of its offset.
Terms told_of(const Rules& rules, Terms terms);

// What holds for each coin of a class in every case.
struct Facts {
  bool genuine = true;
  bool fake = true;
  bool heavy = true;
  bool light = true;
  std::optional<Coins> offset{};  // if it is always the same, and not 0
};
std::vector<Facts> facts_of(const Classes& classes, const Block& block);

// The weight that each rank of the goal stands for.
std::vector<Coins> ranked_weights(const Rules& rules);

// Whether the piles, whose levers are 1 and -1, compare in every case as the goal asks.
bool compare_rightly(const Rules& rules, const Classes& classes, const Block& block,
                     const Round& piles);

bool settled(const Rules& rules, const Classes& classes, const Block& block);

}  // namespace assay::check::scales
