// The words for the search's enumerations, beside those for the engine's.
#pragma once

#include "engine/game/names.hpp"
#include "search/solve.hpp"

namespace assay {

template <>
inline constexpr auto kNames<Verdict> =
    std::to_array<std::string_view>({"feasible", "impossible", "unknown"});
template <>
inline constexpr auto kNames<Reason> = std::to_array<std::string_view>(
    {"found", "counting", "search", "parity", "inseparable", "stopped"});
template <>
inline constexpr auto kNames<StopCause> =
    std::to_array<std::string_view>({"time", "memory", "signal", "position_size"});

}  // namespace assay
