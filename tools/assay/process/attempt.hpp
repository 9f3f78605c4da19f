#pragma once

#include <new>
#include <optional>

#include "search/runtime/stop.hpp"

namespace assay::cli {

// Runs `work`, and returns what stopped it, if anything did. A failed allocation is a memory stop.
template <typename Work>
std::optional<StopCause> attempt(const Work& work) {
  try {
    work();
    return std::nullopt;
  } catch (const Stopped& stopped) {
    return stopped.cause();
  } catch (const std::bad_alloc&) {
    return StopCause::memory;
  }
}

}  // namespace assay::cli
