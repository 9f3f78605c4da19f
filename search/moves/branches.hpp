#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/model/split.hpp"
#include "search/runtime/result.hpp"
#include "search/runtime/settings.hpp"

namespace assay {

// What each outcome of one weighing leaves. A branch is worked out when it is first asked for.
class Branches {
 public:
  // `position` must outlive it. `budget` includes this weighing.
  Branches(const Position& position, Placement placement, Budget budget)
      : position_(position), placement_(std::move(placement)), budget_left_(budget - 1) {}

  Budget budget_left() const { return budget_left_; }

  Branch& operator[](Outcome outcome) const;

  std::span<const Outcome> outcomes() const { return position_.instrument.outcomes(); }
  std::vector<Count> cases() const;

  // Whether one of them has all the cases of the position. The weighing may then change nothing, so
  // it can be cut out of any strategy, which leaves a shorter one.
  bool idle() const;

  // One that counting rules out.
  std::optional<Outcome> too_large() const;

 private:
  const Position& position_;
  Placement placement_;
  Budget budget_left_;
  mutable std::vector<std::optional<Branch>> branches_{outcomes().size()};
};

// Lost if the weighing is idle, or counting refutes a branch. Else `open` gets the different
// branches that are not settled, the hardest first; and without any it is won.
Result open_branches(const Position& position, const Placement& placement, Budget budget,
                     const Settings& settings, std::vector<Position>& open);

}  // namespace assay
