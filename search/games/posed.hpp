// A listed game as it was posed, to be decided for one budget after another.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>

#include "search/driver/round.hpp"
#include "search/games/board.hpp"
#include "search/games/survey.hpp"
#include "search/games/symmetry.hpp"

namespace assay::games {

// What its searches find out once is kept here. Any thread may search.
class Posed {
 public:
  // `solver` must outlive it. Throws BadInput and Stopped.
  Posed(const Solver& solver, const Puzzle& puzzle);

  const Board& board() const { return board_; }
  const Arena& arena() const { return board_.arena; }

  // Below this, counting refutes every budget.
  Budget least_by_counting();
  bool counted_out(Budget budget);

  // Never open: a search that cannot go on throws Stopped. A win is a guide.
  Result decide(Budget budget, const Context& context);

  // What a survey finds with the steps that this budget is worth. Null if those are too few.
  std::shared_ptr<const Survey> survey_for(Budget budget);

  // Once a result has been lost by one.
  const Trap& trap() const { return survey_->trap; }

  // Looks for them, unless that has been done or is switched off. Null if there are none.
  std::shared_ptr<const Group> symmetries();

  // Runs `work` with the symmetries that are known. Finding them is dear, so it waits until the
  // searches have cost about as much: then this returns false, without a result.
  bool run_until_symmetries_pay(const Context& context,
                                const std::function<void(const Context&, Stabiliser&)>& work);

 private:
  const Board board_;
  const Reach reach_;  // of the start

  std::mutex mutex_;
  std::shared_ptr<const Survey> survey_;
  std::uint64_t survey_steps_ = 0;  // that it took, or that were too few
  std::optional<std::shared_ptr<const Group>> symmetries_;
  std::atomic<std::uint64_t> polls_{0};
};

// The steps of the schedule.
Result look_for_a_trap(Round& round);
Result count_the_labels(Round& round);
void find_the_symmetries(Round& round);
Result try_all_tests(Round& round);

}  // namespace assay::games
