#pragma once

#include <cstddef>
#include <utility>

#include "assay/errors.hpp"

namespace assay {

// How long work is stopped. Any question about a position may take long, as a position can have a
// million patterns. So nobody hands a limit down: whoever has one sets up a Watch, and all the work
// below it on that thread reports there. A stop is an exception, so no half-done result is used.
class Watch {
 public:
  // An empty poll leaves the Watch before it in force.
  explicit Watch(Poll poll) : own_(std::move(poll)), outer_(poll_) {
    if (own_) poll_ = &own_;
  }
  // For work that another thread has handed over, with what current() gave there.
  explicit Watch(const Poll* poll) : outer_(std::exchange(poll_, poll)) {}
  Watch(const Watch&) = delete;
  Watch& operator=(const Watch&) = delete;
  ~Watch() { poll_ = outer_; }

  static const Poll* current() { return poll_; }

  // Both throw whatever the poll throws. A unit of work is about one term of one pattern.
  [[gnu::noinline]] static void poll() {
    work_ = 0;
    if (poll_ != nullptr) (*poll_)();
  }
  static void count(std::size_t work) {
    work_ += work;
    if (work_ >= kWorkBetweenPolls) [[unlikely]]
      poll();
  }

 private:
  static constexpr std::size_t kWorkBetweenPolls = std::size_t{1} << 16;

  static inline thread_local constinit const Poll* poll_ = nullptr;
  static inline thread_local constinit std::size_t work_ = 0;
  Poll own_;
  const Poll* outer_;
};

}  // namespace assay
