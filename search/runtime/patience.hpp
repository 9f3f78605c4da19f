#pragma once

#include <algorithm>
#include <chrono>

#include "search/runtime/stop.hpp"

namespace assay {

// The limit, or `patience` from now if that comes first.
inline Stop within(std::chrono::steady_clock::duration patience, Stop limit) {
  const auto soon = std::chrono::steady_clock::now() + patience;
  limit.deadline = std::min(soon, limit.deadline.value_or(soon));
  return limit;
}

}  // namespace assay
