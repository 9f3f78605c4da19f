#pragma once

#include <array>
#include <optional>
#include <vector>

#include "search/bounds/counting.hpp"
#include "search/moves/box.hpp"
#include "search/moves/outcome_counter.hpp"

namespace assay {

// Rules out a whole box of placements at once.
//
// The lower ends of a box fix where some coins go: its *certain coins*. A case with all its fakes
// among them has the same true outcome in every placement of the box. More cases never need fewer
// weighings, so when those cases alone break the bound on one outcome, every placement does.
class BoxFilter {
 public:
  BoxFilter(const Position& position, Budget budget);

  // True only when each placement in `box` has an outcome that exceeds its bound.
  bool rules_out(const Box& box);

 private:
  using Test = bool (BoxFilter::*)(const Box&);
  Test test_for_position() const;
  bool too_many_cases(const Box& box);

  bool too_few_cleared(const Box& box);
  bool a_branch_exceeds_its_bound(const Box& box);

  const Position& position_;
  Budget budget_;
  std::optional<OutcomeRoom> outcome_room_;
  OutcomeCounter counter_;
  Test test_;                       // null when no test can tell
  std::vector<Coins> parts_;        // of the last box whose patterns were listed
  bool exceeded_ = false;           // by that box
  std::vector<Position> branches_;  // kept for their memory
};

}  // namespace assay
