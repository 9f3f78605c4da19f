// What a leaf of someone's strategy says, and the hunt for a case in which it is false.
#pragma once

#include <optional>
#include <vector>

#include "engine/model/knowledge.hpp"

namespace assay {

// The answer to a labelled goal, with the K that the rules have for that goal.
struct Label {
  Goal goal;
  Coins value;

  bool operator==(const Label&) const = default;
};

// Unlike an Answer, it may say less or more than the goal asks. All that it says must be true.
struct Conclusion {
  CoinSet heavy{};
  CoinSet light{};
  CoinSet fakes{};  // of no stated direction
  CoinSet genuine{};
  bool no_others = false;  // every fake is among the first three lists
  std::vector<Label> labels{};
  bool never = false;  // no case comes here
  std::optional<Weighing> piles{};
  bool piles_differ = false;  // or else they weigh the same

  CoinSet named() const { return heavy | light | fakes; }  // as fake
  void add(const Conclusion& more);                        // so that it says both

  bool operator==(const Conclusion&) const = default;
};

Conclusion conclusion_of(const Answer& answer);

// Whether the conclusion says enough to serve as the answer under `goal`.
bool answers(const Conclusion& conclusion, Goal goal);

// False if it names too many fakes or genuine coins for the rules, a direction that they lack, or
// both a fake and none.
bool could_hold(const Conclusion& conclusion, const Rules& rules);

bool holds(const Conclusion& conclusion, const Case& one, const Rules& rules);

// A case that is still possible, and in which the conclusion is false. It tries a few cases of each
// pattern, so huge classes cost nothing.
std::optional<Case> counterexample(const Conclusion& conclusion, const Knowledge& knowledge,
                                   const Rules& rules);

}  // namespace assay
