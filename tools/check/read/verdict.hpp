// What the head of a file of version 2 claims of its puzzle.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "tools/check/game/count.hpp"
#include "tools/check/read/document.hpp"

namespace assay::check {

using Budget = std::optional<int>;  // nothing stands for any

// Whether what holds within one budget holds within the other.
inline bool serves(Budget proved, Budget wanted) { return !proved || (wanted && proved >= wanted); }

struct Verdict {
  Verdict(const Json& head, bool is_a_result);

  // Whether it says that no strategy does better, and within which budget.
  bool has_a_lower_end() const {
    return !feasible || (least && budget > 0) || (least_within && total > 0U);
  }
  Budget lower_end() const { return total ? least_within : least ? Budget(*budget - 1) : budget; }

  // "a STRATEGY DOES in 3 STEPs, and none does in fewer."
  std::string words(std::string_view strategy, std::string_view does, std::string_view step) const;

  bool feasible = false;
  Budget budget{};
  bool least = false;
  std::optional<Count> total{};  // of an average
  Count weight = 0;              // of all its cases
  Budget least_within{};
};

}  // namespace assay::check
