// Searches that give up after a number of steps.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "search/runtime/context.hpp"
#include "search/runtime/result.hpp"
#include "search/runtime/step_meter.hpp"

namespace assay {

struct Attempt {
  std::uint64_t steps = 0;
  std::function<Result(StepMeter&, const Context&)> run;
};

struct Attempted {
  Result result{};         // open too if it was cut short, or never ran
  bool too_large = false;  // it met a position past the limits of the model
  std::uint64_t spent = 0;
};

// What came of each, up to the first whose result `ends` them all.
std::vector<Attempted> run_side_by_side(std::span<const Attempt> attempts, const Context& context,
                                        const std::function<bool(const Result&)>& ends);

}  // namespace assay
