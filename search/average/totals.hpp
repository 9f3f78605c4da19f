// Branch and bound on the weighings that all cases of a position take together.
#pragma once

#include <string>
#include <unordered_map>

#include "engine/model/placement.hpp"
#include "search/runtime/settings.hpp"

namespace assay::average {

// What is known of one position and budget.
struct Total {
  Count weighings = 0;  // the least total when `exact`, else a lower bound on it
  bool exact = false;
  Budget depth = 0;       // when exact: of the strategy that has this total
  Placement placement{};  // when exact and not settled: its first weighing
};

class Totals {
 public:
  explicit Totals(const Settings& settings) : settings_(settings) {}

  // The least total within `budget`, exact if it is below `cutoff`. It is kHuge or more when no
  // strategy keeps the budget. The position has no lies.
  const Total& least(const Position& position, Budget budget, Count cutoff, const Poll& poll);

  // What least() has found, for that position or one that its strategy leads to.
  const Total& known(const Position& position, Budget budget) const;

 private:
  class Search;

  Total& entry(const Position& position, Budget budget);

  Settings settings_;
  std::unordered_map<std::string, Total> table_;
};

}  // namespace assay::average
