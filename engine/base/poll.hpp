#pragma once

#include <cstddef>
#include <functional>
#include <utility>

namespace assay {

// Called now and then during long work, which it may end by throwing.
using Poll = std::function<void()>;

// Any question about a position may take long, as a position can have a million patterns. So the
// model reports its work as it goes, and the latest Watch on the thread polls every so often.
// Whatever is given a Stop or a Poll sets up a Watch, and need not hand it down to each such call.
class Watch {
 public:
  // An empty poll leaves the Watch before it in force.
  explicit Watch(const Poll& poll) : outer_(poll_) {
    if (poll) poll_ = &poll;
  }
  explicit Watch(Poll&& poll) : own_(std::move(poll)), outer_(poll_) {
    if (own_) poll_ = &own_;
  }
  // For work that another thread has handed over, with what current() gave there.
  explicit Watch(const Poll* poll) : outer_(std::exchange(poll_, poll)) {}
  Watch(const Watch&) = delete;
  Watch& operator=(const Watch&) = delete;
  ~Watch() { poll_ = outer_; }

  static const Poll* current() { return poll_; }

  // A unit of work is about one term of one pattern. Throws whatever the poll throws.
  static void count(std::size_t work) {
    work_ += work;
    if (work_ >= kWorkBetweenPolls) [[unlikely]]
      poll_now();
  }

 private:
  static constexpr std::size_t kWorkBetweenPolls = std::size_t{1} << 16;

  [[gnu::noinline]] static void poll_now() {
    work_ = 0;
    if (poll_ != nullptr) (*poll_)();
  }

  static inline thread_local constinit const Poll* poll_ = nullptr;
  static inline thread_local constinit std::size_t work_ = 0;

  Poll own_;
  const Poll* outer_;
};

}  // namespace assay
