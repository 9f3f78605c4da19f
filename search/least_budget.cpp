// The lower end decides one budget after another, and it alone gives a result that no limit cuts
// short. So the upper end, which looks for any strategy and then for shorter ones, may go by the
// clock. It borrows time from the lower end, at the points where that asks whether to stop.
#include "search/least_budget.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <new>

#include "assay/errors.hpp"
#include "search/on_scales.hpp"
#include "search/runtime/limits.hpp"
#include "search/runtime/tuning.hpp"

namespace assay {
namespace {

class BothEnds {
 public:
  BothEnds(Solver& solver, const Budgets& puzzle, const BudgetHooks& hooks)
      : solver_(solver), puzzle_(puzzle), hooks_(hooks) {}

  Solution run() {
    const Poll lending = [this] {
      lend_a_slice();
      if (stop_) (*stop_)();
    };
    try {
      for (Budget budget = std::min(puzzle_.least(), kMaxBudget); budget <= kMaxBudget; ++budget) {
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
        fmt::format("the puzzle needs more than {} {}, the limit", kMaxBudget, puzzle_.noun));
  }

 private:
  using Clock = std::chrono::steady_clock;

  Solution stopped_by(StopCause cause) {
    if (cause == StopCause::position_size) {
      slice_ = tuning::kLastSlice;
      try_greedily();
      for (failures_ = 0, stride_ = kMaxBudget; failures_ < 3 && worth_trying();) try_a_budget();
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
    if (try_greedily()) return;
    const Clock::time_point greed_ended = Clock::now();
    const bool improved = try_a_budget();
    const Clock::duration took = Clock::now() - begun;
    const bool near = so_far_.best && 2 * *so_far_.best->budget <= 3 * *so_far_.budget;
    if (!improved) due_ = Clock::now() + took * (near ? tuning::kRestWhenNear : 1);
    spent_ += Clock::now() - greed_ended;
    if (stride_ == 0 || spent_ > tuning::kSlicesOfOneLength * slice_) {
      slice_ *= 2;
      spent_ = {};
      stride_ = kMaxBudget;
    }
  }

  bool worth_trying() const { return !so_far_.best || *so_far_.best->budget > *so_far_.budget + 1; }

  // At first a generous budget, and then half of the way down, or less after a failure.
  Budget next_budget() const {
    const Budget least = *so_far_.budget;
    if (!so_far_.best && puzzle_.anneals)
      return failures_ % 2 == 1 ? kMaxBudget : std::min(2 * least + 2, kMaxBudget);
    if (!so_far_.best) return failures_ % 2 == 0 ? kMaxBudget : std::min(least + 2, kMaxBudget);
    const Budget most = *so_far_.best->budget;
    return most - std::clamp(stride_, 1, (most - least) / 2);
  }

  // The greedy strategy is always the same, so it is tried again only if it ran out of time, with a
  // longer slice, and while the interval is wide.
  bool try_greedily() {
    if (slice_ <= greedy_slice_ || (so_far_.best && *so_far_.best->budget <= 2 * *so_far_.budget))
      return false;
    greedy_slice_ = so_far_.best ? 2 * slice_ : slice_;
    return improve(tuning::kSlicesOfGreed * slice_, false, [&](const Context& context) {
      const Budget most = so_far_.best ? *so_far_.best->budget - 1 : kMaxBudget;
      Solution found = puzzle_.greedily(most, context);
      greedy_slice_ = Clock::duration::max();
      return found;
    });
  }

  bool try_a_budget() {
    const Budget budget = next_budget();
    if (improve(slice_, so_far_.best || (puzzle_.anneals && budget < kMaxBudget),
                [&](const Context& context) { return puzzle_.solve(budget, context); }))
      return true;
    ++failures_;
    const Budget stride = so_far_.best ? *so_far_.best->budget - budget : 0;
    stride_ = stride > 1 ? (stride + 2) / 4 : 0;
    return false;
  }

  bool improve(Clock::duration time, bool pressed,
               const std::function<Solution(const Context&)>& search) {
    Solution found;
    try {
      const Watch watch(within(time, stop_));
      found = search(
          Context(solver_.search(), true, pressed ? slice_ / tuning::kSliceForEachStep : kHuge));
    } catch (const Stopped&) {
      return false;
    } catch (const std::bad_alloc&) {
      return false;
    }
    if (found.verdict != Verdict::feasible) return false;
    found.budget = found.plan ? static_cast<Budget>(found.plan->size()) : found.guide->weighings;
    so_far_.best = std::make_shared<const Solution>(std::move(found));
    if (hooks_.on_narrowing) hooks_.on_narrowing(so_far_);
    return true;
  }

  Solver& solver_;
  const Budgets& puzzle_;
  const Poll* stop_ = Watch::current();
  const BudgetHooks& hooks_;

  // While the lower end searches, these belong to the thread that holds the mutex.
  std::mutex mutex_;
  std::atomic<Clock::time_point> due_{Clock::now() + tuning::kBeforeTheUpperEnd};
  Solution so_far_{.budget = 0};

  Clock::duration slice_ = tuning::kFirstSlice;
  Clock::duration greedy_slice_ =
      puzzle_.greedily ? Clock::duration::zero() : Clock::duration::max();
  Clock::duration spent_{};  // on slices of this length
  // By which the next try may go down, or 0 when slices of this length can do no more.
  Budget stride_ = kMaxBudget;
  int failures_ = 0;
};

}  // namespace

Solution least_budget(Solver& solver, const Budgets& puzzle, const BudgetHooks& hooks) {
  return BothEnds(solver, puzzle, hooks).run();
}

Solution least_budget(Solver& solver, const Posed& puzzle, const BudgetHooks& hooks) {
  Budgets budgets{[&] { return puzzle.least_by_counting(); },
                  std::bind_front(&Posed::solve, &puzzle),
                  {},
                  puzzle.fixed || game_of(puzzle.start).instrument.uses};
  if (!puzzle.fixed && !puzzle.is_product()) {
    budgets.greedily = [&](Budget most, const Context& context) {
      return puzzle.solution_of(within_the_model([&] {
                                  return decide(puzzle.start, Section::at_once, most, context, 0);
                                }),
                                most);
    };
  }
  return least_budget(solver, budgets, hooks);
}

Solution least_budget(Solver& solver, const Rules& rules, const BudgetHooks& hooks) {
  try {
    if (has_scale_rules(rules)) return scales::least_budget(solver, scales::Posed(rules), hooks);
    return least_budget(solver, Posed::of(solver, rules), hooks);
  } catch (const Stopped& stopped) {
    return {Verdict::unknown, Reason::stopped, 0, stopped.cause()};
  }
}

}  // namespace assay
