// Work is measured in steps, never in time, so what an attempt comes to does not depend on the
// machine or on the number of threads.
#pragma once

#include <algorithm>
#include <cstdint>
#include <exception>
#include <utility>

#include "engine/base/count.hpp"
#include "engine/base/watch.hpp"

namespace assay {

// Ends an attempt that has used up its steps.
struct CutShort : std::exception {};

// The steps that an attempt may take. A step is some ten nanoseconds.
class StepMeter {
 public:
  explicit StepMeter(std::uint64_t steps = kHuge) : limit_(steps) {}

  // Throws CutShort, or whatever the poll throws.
  void spend(std::uint64_t steps = 1) {
    spent_ += steps;
    if (spent_ >= next_check_) check();
  }

  std::uint64_t spent() const { return spent_; }
  std::uint64_t limit() const { return limit_; }

 private:
  [[gnu::noinline]] void check() {
    constexpr std::uint64_t kStepsBetweenPolls = 1 << 14;
    if (spent_ > limit_) throw CutShort();
    Watch::poll();
    next_check_ = std::min(spent_ + kStepsBetweenPolls, limit_ + 1);
  }

  std::uint64_t limit_;

  std::uint64_t spent_ = 0;
  std::uint64_t next_check_ = 0;
};

}  // namespace assay
