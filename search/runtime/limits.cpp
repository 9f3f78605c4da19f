#include "search/runtime/limits.hpp"

namespace assay {
namespace {

using Clock = std::chrono::steady_clock;

// Asking the kernel takes microseconds, so all threads share one reading for a millisecond.
std::size_t recent_memory(Clock::time_point now) {
  static std::atomic<Clock::time_point> stale_at{};
  static std::atomic<std::size_t> bytes{0};
  if (now >= stale_at.load(std::memory_order_relaxed)) {
    stale_at.store(now + std::chrono::milliseconds(1), std::memory_order_relaxed);
    bytes.store(resident_memory(), std::memory_order_relaxed);
  }
  return bytes.load(std::memory_order_relaxed);
}

}  // namespace

const char* Stopped::what() const noexcept {
  switch (cause_) {
    case StopCause::time:
      return "the time limit was reached";
    case StopCause::memory:
      return "the memory limit was reached";
    case StopCause::signal:
      return "the run was interrupted";
    default:
      return "a position grew past the size limit";
  }
}

Poll Stop::poll() const {
  if (!deadline && memory_bytes == 0 && !interrupted) return {};
  return [this] { check(); };
}

Poll within(Clock::duration patience, const Poll* outer) {
  return [outer, end = Clock::now() + patience] {
    if (outer) (*outer)();
    if (Clock::now() >= end) throw Stopped(StopCause::time);
  };
}

void Stop::check() const {
  if (interrupted && interrupted()) throw Stopped(StopCause::signal);
  if (!deadline && memory_bytes == 0) return;
  const Clock::time_point now = Clock::now();
  if (deadline && now >= *deadline) throw Stopped(StopCause::time);
  if (memory_bytes != 0 && recent_memory(now) > memory_bytes) throw Stopped(StopCause::memory);
}

}  // namespace assay
