// The weighings and the outcomes that are worth searching, most promising first.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/model/placement.hpp"
#include "search/runtime/context.hpp"

namespace assay {

struct Candidates {
  std::vector<Placement> placements;  // the most even first
  bool complete = true;               // if any weighing wins, one of these does
};

// Roughly how far an enumeration may go.
struct EnumerationLimit {
  std::uint64_t steps;
  std::size_t placements;
};

Candidates find_candidates(const Position& position, Budget budget, EnumerationLimit limit,
                           const Context& context);

// The different unsettled positions that `placement` can lead to, the hardest first. Nothing when
// the weighing is useless: an outcome exceeds its bound, or changes nothing.
std::optional<std::vector<Position>> branches_to_search(const Position& position, Budget budget,
                                                        const Placement& placement,
                                                        const Poll& poll);

}  // namespace assay
