#include "search/runtime/threads.hpp"

#include <atomic>
#include <thread>
#include <utility>

namespace assay {

struct Threads::Arena {
  explicit Arena(int count) : several(count != 1), idle(count - 1) {}

  bool several;
  std::atomic<int> idle;
};

namespace {

struct Pool {
  std::atomic<int>* idle = nullptr;
};

thread_local Pool pool;

}  // namespace

Threads::Threads(int count) : arena_(std::make_unique<Arena>(count > 0 ? count : 2)) {}

Threads::~Threads() = default;

void Threads::run(const std::function<void()>& work) {
  struct Restore {
    Pool before;
    ~Restore() { pool = before; }
  } const restore{std::exchange(pool, {&arena_->idle})};
  work();
}

bool Threads::several() const { return arena_->several; }

// No thread here ever takes up work while it waits.
void run_isolated(const std::function<void()>& work) { work(); }

// The counters are relaxed, so that they order nothing that the search itself does not.
void take_turns(std::size_t count, const std::function<void()>& turn) {
  std::atomic<std::size_t> taken = 0;
  const auto take = [&, callers = pool] {
    pool = callers;
    while (taken.fetch_add(1, std::memory_order_relaxed) < count) turn();
  };
  {
    const bool helped = pool.idle->fetch_sub(1, std::memory_order_relaxed) > 0;
    const std::jthread helper = helped ? std::jthread(take) : std::jthread();
    take();
  }
  pool.idle->fetch_add(1, std::memory_order_relaxed);
}

}  // namespace assay
