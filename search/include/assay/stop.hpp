// Ending a search early. Work is abandoned by an exception, so no half-done result is ever used.
#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <optional>

#include "assay/errors.hpp"
#include "assay/names.hpp"

namespace assay {

enum class StopCause : std::uint8_t { time, memory, signal, position_size };
template <>
inline constexpr auto kNames<StopCause> =
    std::to_array<std::string_view>({"time", "memory", "signal", "position_size"});

class Stopped : public std::exception {
 public:
  explicit Stopped(StopCause cause) : cause_(cause) {}
  StopCause cause() const { return cause_; }
  const char* what() const noexcept override;

 private:
  StopCause cause_;
};

// When to give up. By default, never. Any number of threads may check one Stop.
struct Stop {
  std::optional<std::chrono::steady_clock::time_point> deadline{};
  std::size_t memory_bytes = 0;         // of the whole process; 0 is no limit
  std::function<bool()> interrupted{};  // asked at every check

  void check() const;  // throws Stopped
  Poll poll() const;   // calls check(); empty if that could never throw
};

}  // namespace assay
