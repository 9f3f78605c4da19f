#pragma once

#include <optional>
#include <string>

#include "tools/check/game/puzzle.hpp"

namespace assay::check {

// The number of weighings, summed over so many cases.
struct Average {
  Count total = 0;
  Count cases = 0;
  std::optional<int> least_within{};  // no strategy within this budget has a lower total
};

struct Claim {
  Puzzle puzzle;
  bool feasible = false;
  std::optional<int> budget{};  // nothing when none suffices
  bool least = false;           // and no smaller budget is feasible
  std::optional<Average> average{};
};

// The claim in words, with every rule of its puzzle.
std::string sentence(const Claim& claim);

// Its pieces. `fakes` takes the place of their number.
std::string case_text(const Case& one);
std::string cases_text(const Puzzle& puzzle, const std::string& fakes = "");
std::string further_rules_text(const Puzzle& puzzle);
std::string goal_text(const Puzzle& puzzle);

}  // namespace assay::check
