#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "assay/answer.hpp"
#include "assay/stop.hpp"

namespace assay {

enum class Verdict : std::uint8_t { feasible, impossible, unknown };
template <>
inline constexpr auto kNames<Verdict> =
    std::to_array<std::string_view>({"feasible", "impossible", "unknown"});

enum class Reason : std::uint8_t {
  found,        // feasible
  counting,     // impossible: more answers than outcome sequences
  search,       // impossible: every strategy was refuted
  parity,       // impossible: no fixed plan can have equal pans
  inseparable,  // impossible in any budget: cases that no weighing tells apart
  stopped,      // unknown
  uses,         // impossible in any budget: the coins run out of uses
};
template <>
inline constexpr auto kNames<Reason> = std::to_array<std::string_view>(
    {"found", "counting", "search", "parity", "inseparable", "stopped", "uses"});

constexpr bool holds_for_any_budget(Reason reason) {
  return reason == Reason::inseparable || reason == Reason::uses;
}

class Guide;

struct Solution {
  Verdict verdict = Verdict::unknown;
  Reason reason = Reason::stopped;
  // The budget that was given. Else the least budget; or nothing when no budget suffices; or, when
  // the verdict is unknown, the least budget that was not refuted.
  std::optional<Budget> budget{};
  std::optional<StopCause> stop_cause{};  // when unknown
  std::optional<Plan> plan{};             // when feasible under Rules::fixed
  // When a search for the least budget ends unknown: the feasible solution with the least budget
  // that it found, if any.
  std::shared_ptr<const Solution> best{};
  std::shared_ptr<const Guide> guide{};  // for assay itself: spares strategy_of() a second search
};

}  // namespace assay
