// The weighings that are worth searching, most promising first.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/rules/placement.hpp"
#include "search/moves/outcome_counter.hpp"
#include "search/runtime/context.hpp"
#include "search/runtime/position_table.hpp"
#include "search/runtime/result.hpp"

namespace assay {

struct Candidates {
  std::vector<Placement> placements{};  // the most even first
  std::optional<Finished> finished{};   // if any weighing wins, one of these does
  std::optional<Win> win{};             // in place of them all
};

// Roughly how far an enumeration may go.
struct EnumerationLimit {
  std::uint64_t steps;
  std::size_t placements;
};

// What a quick search makes of a position, with one weighing less.
using Glance = std::function<Result(const Position&, const Context&)>;

// With `glance`, weighings are judged as they come, and partial ones too.
Candidates find_candidates(const Position& position, Budget budget, EnumerationLimit limit,
                           const Context& context, const Glance& glance = {});

// The most cases that an outcome can leave, given those whose loads are lighter, level and heavier.
Count fullest_load(const Position& position, const Placement& placement,
                   const OutcomeCounts& loads);

// By the cases of their fullest outcome, each with the weight of its lies. Where the cases are no
// guide and the puzzle is not classic, by the patterns that they leave open. Equals keep their
// order.
void sort_most_even_first(const Position& position, Budget budget,
                          std::vector<Placement>& placements);

}  // namespace assay
