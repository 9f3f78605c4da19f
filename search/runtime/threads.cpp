#include "search/runtime/threads.hpp"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <optional>

namespace assay {

struct Threads::Arena {
  explicit Arena(int count) : arena(count) {
    // An arena alone gets no more threads than there are cores.
    if (count > tbb::info::default_concurrency())
      more_threads.emplace(tbb::global_control::max_allowed_parallelism, count);
  }

  std::optional<tbb::global_control> more_threads;
  tbb::task_arena arena;
};

Threads::Threads(int count)
    : arena_(std::make_unique<Arena>(count > 0 ? count : tbb::info::default_concurrency())) {}

Threads::~Threads() = default;

void Threads::run(const std::function<void()>& work) { arena_->arena.execute(work); }

bool has_several_threads() { return tbb::this_task_arena::max_concurrency() > 1; }

void run_isolated(const std::function<void()>& work) { tbb::this_task_arena::isolate(work); }

// A loop that oneTBB cancels returns as if it were done. This one has a context of its own and sees
// no exception, so nothing cancels it.
void take_turns(std::size_t count, const std::function<void()>& turn) {
  tbb::task_group_context context(tbb::task_group_context::isolated);
  tbb::parallel_for(
      std::size_t{0}, count, [&](std::size_t) { turn(); }, tbb::simple_partitioner{}, context);
}

}  // namespace assay
