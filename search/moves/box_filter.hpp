#pragma once

#include <optional>

#include "search/bounds/counting.hpp"
#include "search/moves/enumerate.hpp"
#include "search/moves/outcome_counter.hpp"

namespace assay {

// Rules out a whole box of placements at once.
//
// The lower ends of a box fix where some coins go: its *core*. A case with all its fakes in the
// core has the same true outcome in every placement of the box. More cases never need fewer
// weighings, so when the core's cases alone break the bound on one outcome, every placement does.
class BoxFilter {
 public:
  BoxFilter(const Position& position, Budget budget, const Poll& poll);

  // True only when each placement in `box` has an outcome that exceeds its bound.
  bool rules_out(const Box& box);

 private:
  bool too_many_cases();
  bool too_many_labels();
  bool too_few_cleared(const Box& box);

  const Position& position_;
  Budget budget_;
  std::optional<OutcomeRoom> outcome_room_;
  OutcomeCounter counter_;
};

}  // namespace assay
