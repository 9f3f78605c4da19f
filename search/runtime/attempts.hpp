// Attempts at a plan, run side by side.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "engine/game/weighing.hpp"
#include "search/runtime/context.hpp"
#include "search/runtime/step_meter.hpp"

namespace assay {

struct Attempt {
  std::uint64_t steps = 0;
  std::function<std::optional<Plan>(StepMeter&)> run;
};

enum class Ending : std::uint8_t {
  cut_short,  // also when it never ran
  exhausted,  // it returned without a plan
  too_large,  // it met a position past the limits of the model
};

struct Attempted {
  std::optional<Plan> plan;     // of the earliest attempt that finds one
  std::vector<Ending> endings;  // by attempt, when there is no plan
  std::uint64_t spent = 0;      // by all attempts, when there is no plan
};

// Throws Stopped.
Attempted first_plan(const std::vector<Attempt>& attempts, const Context& context);

}  // namespace assay
