#pragma once

#include <optional>
#include <span>

#include "search/adaptive/search.hpp"
#include "search/moves/candidates.hpp"

namespace assay {

// One round of work on one task, which is neither settled nor past a bound.
class Round {
 public:
  Round(AdaptiveSearch& search, const Task& task, std::uint64_t seed, const Context& context)
      : search_(search), task_(task), seed_(seed), context_(context) {}

  // Follows the schedule.
  Decision run();

 private:
  // The steps of the schedule. One that returns a decision, even an open one, ends the round.
  using Result = std::optional<Decision>;
  Result refute_a_core();
  Result try_halving();
  Result climb_on_listed_cases();
  Result climb_on_classes();
  Result refute_the_last_weighing();
  Result try_all_weighings();
  Result try_the_weighings_found();

  Result first_win(std::span<const Placement> placements, std::size_t first_rank) const;
  bool wins_by(const Placement& placement, int effort, const Context& context) const;
  Standing standing_of(const Placement& placement, const Context& context) const;
  std::optional<std::vector<Position>> branches_of(const Placement& placement,
                                                   const Context& context) const;
  bool worth_threads(int effort) const;

  AdaptiveSearch& search_;
  const Task& task_;
  std::uint64_t seed_;
  const Context& context_;
  Candidates candidates_;
};

}  // namespace assay
