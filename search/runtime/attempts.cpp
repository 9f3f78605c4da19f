#include "search/runtime/attempts.hpp"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <mutex>

#include "engine/base/errors.hpp"

namespace assay {

void StepMeter::check() {
  constexpr std::uint64_t kStepsBetweenPolls = 1 << 14;
  if (spent_ > limit_) throw CutShort();
  if (poll_) poll_();
  next_check_ = std::min(spent_ + kStepsBetweenPolls, limit_ + 1);
}

Race race(const std::vector<Attempt>& attempts, const Stop& stop) {
  Race result{.plan = {}, .endings = std::vector(attempts.size(), Ending::cut_short)};
  std::mutex mutex;
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> winner = attempts.size();
  std::atomic<std::uint64_t> spent = 0;

  // Each turn takes the earliest attempt that is left, whichever part of the loop it came from.
  const auto take_turn = [&](std::size_t /*turn*/) {
    const std::size_t own = next++;
    if (winner < own) return;
    StepMeter meter(attempts[own].steps, [&] {
      stop.check();
      if (winner < own) throw CutShort();
    });
    try {
      std::optional<Plan> plan = attempts[own].run(meter);
      const std::scoped_lock lock(mutex);
      if (!plan) result.endings[own] = Ending::exhausted;
      if (plan && own < winner) {
        winner = own;
        result.plan = std::move(plan);
      }
    } catch (const CutShort&) {
      result.endings[own] = Ending::cut_short;
    } catch (const PositionTooLarge&) {
      result.endings[own] = Ending::too_large;
    }
    spent += std::min(meter.spent(), meter.limit());
  };

  // Isolated both ways: a caller's cancelled loop does not cancel this one, and a thread that waits
  // here takes up none of the caller's other work.
  tbb::task_group_context context(tbb::task_group_context::isolated);
  tbb::this_task_arena::isolate([&] {
    tbb::parallel_for(std::size_t{0}, attempts.size(), take_turn, tbb::simple_partitioner(),
                      context);
  });
  result.spent = spent;
  return result;
}

}  // namespace assay
