// The lower end decides one budget after another, and it alone gives a result that no limit cuts
// short. So the upper end, which looks for any strategy and then for shorter ones, may go by the
// clock. It borrows time from the lower end, at the points where that asks whether to stop.
#include "search/least_budget.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <new>

#include "assay/errors.hpp"
#include "search/runtime/limits.hpp"
#include "search/runtime/tuning.hpp"

namespace assay {
namespace {

class BothEnds {
 public:
  BothEnds(Solver& solver, const Posed& puzzle, const BudgetHooks& hooks)
      : solver_(solver), puzzle_(puzzle), hooks_(hooks) {}

  Solution run() {
    const Poll lending = [this] {
      lend_a_slice();
      if (stop_) (*stop_)();
    };
    try {
      for (Budget budget = std::min(puzzle_.least_by_counting(), kMaxBudget); budget <= kMaxBudget;
           ++budget) {
        so_far_.budget = budget;
        if (hooks_.on_narrowing) hooks_.on_narrowing(so_far_);
        const auto search = [&] {
          const Watch watch(&lending);
          return puzzle_.solve(budget, Context(solver_.search()));
        };
        Solution solution = hooks_.around ? hooks_.around(budget, search) : search();
        if (solution.verdict == Verdict::unknown) return stopped_by(solution.stop_cause.value());
        if (holds_for_any_budget(solution.reason)) solution.budget.reset();
        if (solution.verdict == Verdict::feasible || !solution.budget) return solution;
      }
    } catch (const Stopped& stopped) {
      return stopped_by(stopped.cause());
    }
    throw BudgetTooLarge(
        fmt::format("the puzzle needs more than {} weighings, the limit", kMaxBudget));
  }

 private:
  using Clock = std::chrono::steady_clock;

  Solution stopped_by(StopCause cause) {
    if (cause == StopCause::position_size) {
      slice_ = tuning::kLastSlice;
      for (failures_ = 0, floor_ = 0; failures_ < 3 && worth_trying();) try_a_budget();
    }
    if (so_far_.best && so_far_.best->budget == so_far_.budget) return *so_far_.best;
    so_far_.stop_cause = cause;
    return so_far_;
  }

  void lend_a_slice() {
    if (Clock::now() < due_.load(std::memory_order_relaxed)) return;
    const std::unique_lock lock(mutex_, std::try_to_lock);
    if (!lock) return;
    const Clock::time_point begun = Clock::now();
    if (!worth_trying()) {
      due_ = Clock::time_point::max();
      return;
    }
    if (try_a_budget()) return;
    const int rest = so_far_.best ? tuning::kRestWithAStrategy : tuning::kRestWithout;
    due_ = Clock::now() + (Clock::now() - begun) * rest;
    if (!so_far_.best || floor_ + 1 >= *so_far_.best->budget) {
      slice_ *= 2;
      floor_ = 0;
    }
  }

  bool worth_trying() const { return !so_far_.best || *so_far_.best->budget > *so_far_.budget + 1; }

  // At first a generous budget, and then bisection between what failed and what worked.
  Budget next_budget() const {
    const Budget least = *so_far_.budget;
    if (!so_far_.best) return failures_ % 2 == 0 ? kMaxBudget : std::min(least + 2, kMaxBudget);
    const Budget most = *so_far_.best->budget;
    return std::min((std::max(least, floor_) + most + 1) / 2, most - 1);
  }

  bool try_a_budget() {
    const Budget budget = next_budget();
    std::optional<Solution> found = within_a_slice(budget);
    if (!found || found->verdict != Verdict::feasible) {
      ++failures_;
      if (so_far_.best) floor_ = budget;
      return false;
    }
    found->budget =
        found->plan ? static_cast<Budget>(found->plan->size()) : found->guide->weighings;
    so_far_.best = std::make_shared<const Solution>(std::move(*found));
    if (hooks_.on_narrowing) hooks_.on_narrowing(so_far_);
    return true;
  }

  std::optional<Solution> within_a_slice(Budget budget) {
    try {
      const Watch watch(within(slice_, stop_));
      return puzzle_.solve(budget, Context(solver_.search(), true));
    } catch (const Stopped&) {
      return std::nullopt;

    } catch (const std::bad_alloc&) {
      return std::nullopt;
    }
  }

  Solver& solver_;
  const Posed& puzzle_;
  const Poll* stop_ = Watch::current();
  const BudgetHooks& hooks_;

  // While the lower end searches, these belong to the thread that holds the mutex.
  std::mutex mutex_;
  std::atomic<Clock::time_point> due_{Clock::now() + tuning::kBeforeTheUpperEnd};
  Solution so_far_{.budget = 0};

  Clock::duration slice_ = tuning::kFirstSlice;
  Budget floor_ = 0;  // the greatest budget that failed with this slice
  int failures_ = 0;
};

}  // namespace

Solution least_budget(Solver& solver, const Posed& puzzle, const BudgetHooks& hooks) {
  return BothEnds(solver, puzzle, hooks).run();
}

Solution least_budget(Solver& solver, const Rules& rules, const BudgetHooks& hooks) {
  try {
    return least_budget(solver, Posed::of(solver, rules), hooks);
  } catch (const Stopped& stopped) {
    return {Verdict::unknown, Reason::stopped, 0, stopped.cause()};
  }
}

}  // namespace assay
