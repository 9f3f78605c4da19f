#include "tools/check/read/backlog.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <future>
#include <thread>
#include <utility>

namespace assay::check {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::int64_t kBytesForEachThread = 4 << 20;
constexpr std::chrono::milliseconds kWorthThreads{2};

unsigned threads() {
  static const unsigned count = std::max(1U, std::thread::hardware_concurrency());
  return count;
}

}  // namespace

void Backlog::add(std::function<void()> check) {
  waiting_.push_back({std::move(check), input_.line()});
  if (input_.bytes_read() - bytes_checked_ > kBytesForEachThread * threads()) finish();
}

// The checks are taken in order, so all those before one that fails are made too.
void Backlog::finish() {
  const std::vector<Waiting> batch = std::exchange(waiting_, {});
  bytes_checked_ = input_.bytes_read();
  std::vector<std::exception_ptr> faults(batch.size());
  std::atomic<std::size_t> next = 0;
  const auto work_until = [&](Clock::time_point end) {
    for (std::size_t i = 0; Clock::now() < end && (i = next++) < batch.size();) {
      try {
        batch[i].check();
      } catch (...) {
        faults[i] = std::current_exception();
        next = batch.size();
      }
    }
  };

  work_until(Clock::now() + kWorthThreads);
  std::vector<std::future<void>> others;
  while (others.size() + 1 < threads() && next + 1 < batch.size())
    others.push_back(std::async(work_until, Clock::time_point::max()));
  work_until(Clock::time_point::max());
  for (std::future<void>& other : others) other.get();

  for (std::size_t i = 0; i < batch.size(); ++i) {
    if (!faults[i]) continue;
    input_.blame(batch[i].line);
    std::rethrow_exception(faults[i]);
  }
}

}  // namespace assay::check
