// The complete search for a plan, weighing by weighing. It serves every rule and every budget.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "engine/model/knowledge.hpp"
#include "search/runtime/attempts.hpp"

namespace assay::fixed {

class Exhaustion {
 public:
  // `start` is not settled, and must outlive the search.
  Exhaustion(const Knowledge& start, Budget budget);

  // Goes on for about `steps` steps, on all threads. Throws Stopped.
  std::optional<Plan> resume(std::uint64_t steps, const Context& context);

  // Whether every beginning of a plan has been searched to its end, in vain.
  bool refuted() const { return open_.empty() && !too_large_; }

  // Whether nothing is left but beginnings that lead past the limits of the model.
  bool stuck() const { return open_.empty() && too_large_; }

 private:
  using Beginning = std::vector<Placement>;

  void subdivide(std::uint64_t steps, const Context& context);

  const Knowledge& start_;
  Budget budget_;
  std::deque<Beginning> open_;
  bool too_large_ = false;
};

// A plan that begins with the legal weighings `made` and has at most `more` others, or nothing when
// there is none. Throws PositionTooLarge.
std::optional<Plan> completed_plan(const Knowledge& start, const Plan& made, Budget more,
                                   const Settings& settings, const Poll& poll);

}  // namespace assay::fixed
