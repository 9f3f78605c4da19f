#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

namespace assay::cli {

// A program that runs commands in its own process, as Python does. It takes the place of the
// signals, standard output and the terminal, and its own memory does not count against a limit.
class Caller {
 public:
  // While this lives, the commands on this thread run for `caller`.
  class Served {
   public:
    explicit Served(Caller& caller) { current_ = &caller; }
    Served(const Served&) = delete;
    Served& operator=(const Served&) = delete;
    ~Served() { current_ = nullptr; }
  };

  static Caller* current() { return current_; }

  // A line on how far the work has come, or nothing. Any thread may ask.
  std::string progress() {
    const std::scoped_lock lock(mutex_);
    return progress_ ? progress_() : "";
  }
  void take_progress_from(std::function<std::string()> source) {
    const std::scoped_lock lock(mutex_);
    progress_ = std::move(source);
  }

  // Begins a job. With `patience`, the job is interrupted after that long.
  void begin(std::optional<std::chrono::milliseconds> patience) {
    interrupted_ = false;
    patience_ends_ = patience ? Clock::now() + *patience : Clock::time_point::max();
    output.clear();
  }

  // Any thread may call these.
  void interrupt() { interrupted_ = true; }
  bool was_interrupted() const { return interrupted_; }
  bool must_stop() {
    if (Clock::now() > patience_ends_) interrupt();
    return interrupted_;
  }

  std::string output;

 private:
  using Clock = std::chrono::steady_clock;

  static inline thread_local constinit Caller* current_ = nullptr;
  std::atomic<bool> interrupted_{false};
  Clock::time_point patience_ends_;
  std::mutex mutex_;
  std::function<std::string()> progress_;
};

}  // namespace assay::cli
