#include "search/runtime/threads.hpp"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <pthread.h>

#include <algorithm>
#include <mutex>
#include <optional>
#include <vector>

#include "engine/base/watch.hpp"

namespace assay {
namespace {

// oneTBB aborts when the system refuses it a thread, as under `ulimit -u` or a container's limit on
// processes. So try first. Beside this thread `wanted` are started, which leaves one to spare.
int threads_to_be_had(int wanted) {
  if (wanted == 1) return 1;
  std::mutex gate;
  std::unique_lock closed(gate);
  const auto wait = [](void* mutex) -> void* {
    const std::scoped_lock passing(*static_cast<std::mutex*>(mutex));
    return nullptr;
  };
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(
      &attributes, tbb::global_control::active_value(tbb::global_control::thread_stack_size));
  std::vector<pthread_t> started;
  started.reserve(wanted);
  for (pthread_t one{};
       std::ssize(started) < wanted && pthread_create(&one, &attributes, wait, &gate) == 0;)
    started.push_back(one);
  pthread_attr_destroy(&attributes);
  closed.unlock();
  for (const pthread_t one : started) pthread_join(one, nullptr);
  return std::max(1, static_cast<int>(started.size()));
}

}  // namespace

// Most small puzzles are over before a thread could start, so none does until it is needed.
struct Threads::Arena {
  void start() {
    const int count = threads_to_be_had(wanted);
    // An arena alone gets no more threads than there are cores.
    if (count > tbb::info::default_concurrency())
      more_threads.emplace(tbb::global_control::max_allowed_parallelism, count);
    arena.emplace(count);
  }

  int wanted = 1;
  std::once_flag started;
  std::optional<tbb::global_control> more_threads;
  std::optional<tbb::task_arena> arena;
};

Threads::Threads(int count) : arena_(std::make_unique<Arena>()) {
  arena_->wanted = count > 0 ? count : tbb::info::default_concurrency();
}

Threads::~Threads() = default;

bool Threads::several() const { return arena_->wanted > 1; }

void Threads::run(const std::function<void()>& work) {
  std::call_once(arena_->started, &Arena::start, *arena_);
  arena_->arena->execute(work);
}

void run_isolated(const std::function<void()>& work) { tbb::this_task_arena::isolate(work); }

// A loop that oneTBB cancels returns as if it were done. This one has a context of its own and sees
// no exception, so nothing cancels it.
void take_turns(std::size_t count, const std::function<void()>& turn) {
  tbb::task_group_context context(tbb::task_group_context::isolated);
  tbb::parallel_for(
      std::size_t{0}, count, [&](std::size_t) { turn(); }, tbb::simple_partitioner{}, context);
}

}  // namespace assay
