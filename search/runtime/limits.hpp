#pragma once

#include <chrono>
#include <new>
#include <optional>

#include "assay/stop.hpp"
#include "engine/base/watch.hpp"

namespace assay {

// The memory that this process occupies now, in bytes.
std::size_t resident_memory();

// A poll that ends work after `patience` from now, and wherever `outer` would.
Poll within(std::chrono::steady_clock::duration patience, const Poll* outer = Watch::current());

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

// A search that meets a position past the limits of the model is stopped, and not refused.
template <class Work>
auto within_the_model(const Work& work) {
  try {
    return work();
  } catch (const PositionTooLarge&) {
    throw Stopped(StopCause::position_size);
  }
}

}  // namespace assay
