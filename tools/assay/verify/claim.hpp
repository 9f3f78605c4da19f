// What a leaf of someone's strategy says, and the hunt for a case in which it is false.
#pragma once

#include <optional>
#include <string>

#include "engine/model/knowledge.hpp"

namespace assay::cli {

// Unlike an Answer, it may say less or more than the goal asks. All that it says must be true.
struct Claim {
  CoinSet heavy{};
  CoinSet light{};
  CoinSet fakes{};  // of no stated direction
  CoinSet genuine{};
  bool no_others = false;  // every fake is among those three lists
  std::optional<Direction> direction{};
  std::optional<bool> any_fake{};
  std::optional<Coins> count{};
  bool never = false;  // no case comes here

  bool operator==(const Claim&) const = default;
};

Claim claim_of(const Answer& answer);

// Whether the claim says enough to serve as the answer under `goal`.
bool answers(const Claim& claim, Goal goal);

bool holds(const Claim& claim, const Case& one);

// A case that is still possible, and in which the claim is false. It tries a few cases of each
// pattern, so huge classes cost nothing.
std::optional<Case> counterexample(const Claim& claim, const Knowledge& knowledge);

std::string to_text(const Claim& claim);

}  // namespace assay::cli
