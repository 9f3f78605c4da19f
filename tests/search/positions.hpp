#pragma once

#include <random>
#include <vector>

#include "engine/model/knowledge.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/random_rules.hpp"

namespace assay::testing {

// Random rules with one more record, so that the position has several classes. It is not settled.
inline Rules random_midgame(std::mt19937_64& random, int most_coins) {
  for (;;) {
    Rules rules = random_rules(random, most_coins);
    const std::vector<Weighing> weighings = oracle::weighings(rules);
    if (weighings.empty()) continue;
    rules.after.push_back({weighings[random() % weighings.size()], kOutcomes[random() % 3]});
    if (!oracle::cases(rules).empty() && !Knowledge(rules).settled()) return rules;
  }
}

// Every placement whose cuts fit their classes.
inline std::vector<Placement> all_placements(const Position& position) {
  std::vector<Placement> placements(1);
  for (const Coins size : position.sizes) {
    std::vector<Placement> longer;
    for (const Placement& start : placements) {
      for (Coins left = 0; left <= size; ++left) {
        for (Coins right = 0; left + right <= size; ++right) {
          longer.push_back(start);
          longer.back().push_back({left, right});
        }
      }
    }
    placements = std::move(longer);
  }
  return placements;
}

}  // namespace assay::testing
