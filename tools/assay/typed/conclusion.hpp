// What a leaf of someone's strategy says, and the hunt for a case in which it is false.
#pragma once

#include <optional>
#include <string>

#include "engine/model/knowledge.hpp"

namespace assay::cli {

// Unlike an Answer, it may say less or more than the goal asks. All that it says must be true.
struct Conclusion {
  CoinSet heavy{};
  CoinSet light{};
  CoinSet fakes{};  // of no stated direction
  CoinSet genuine{};
  bool no_others = false;  // every fake is among those three lists
  std::optional<Direction> direction{};
  std::optional<bool> any_fake{};
  std::optional<Coins> count{};
  bool never = false;  // no case comes here

  bool operator==(const Conclusion&) const = default;
};

Conclusion conclusion_of(const Answer& answer);

// Whether the conclusion says enough to serve as the answer under `goal`.
bool answers(const Conclusion& conclusion, Goal goal);

bool holds(const Conclusion& conclusion, const Case& one);

// A case that is still possible, and in which the conclusion is false. It tries a few cases of each
// pattern, so huge classes cost nothing.
std::optional<Case> counterexample(const Conclusion& conclusion, const Knowledge& knowledge);

std::string to_text(const Conclusion& conclusion);

}  // namespace assay::cli
