// Attempts at a plan, run side by side. Work is measured in steps, never in time, so what each
// attempt comes to does not depend on the machine or on the number of threads.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "engine/game/weighing.hpp"
#include "search/runtime/stop.hpp"

namespace assay {

// Ends an attempt that has neither found a plan nor ruled one out.
struct CutShort : std::exception {};

// The steps that an attempt may take. A step is some ten nanoseconds.
class StepMeter {
 public:
  explicit StepMeter(std::uint64_t steps = kHuge, Poll poll = {})
      : limit_(steps), poll_(std::move(poll)) {}

  // Throws CutShort, or whatever the poll throws.
  void spend(std::uint64_t steps = 1) {
    spent_ += steps;
    if (spent_ >= next_check_) check();
  }
  std::uint64_t spent() const { return spent_; }
  std::uint64_t limit() const { return limit_; }

 private:
  void check();

  std::uint64_t limit_;
  Poll poll_;
  std::uint64_t spent_ = 0;
  std::uint64_t next_check_ = 0;
};

struct Attempt {
  std::uint64_t steps = 0;
  std::function<std::optional<Plan>(StepMeter&)> run;
};

enum class Ending : std::uint8_t {
  cut_short,  // also when it never ran
  exhausted,  // it returned without a plan
  too_large,  // it met a position past the limits of the model
};

struct Race {
  std::optional<Plan> plan;     // of the earliest attempt that finds one
  std::vector<Ending> endings;  // by attempt, when there is no plan
  std::uint64_t spent = 0;      // by all attempts, when there is no plan
};

// Throws Stopped.
Race race(const std::vector<Attempt>& attempts, const Stop& stop);

}  // namespace assay
