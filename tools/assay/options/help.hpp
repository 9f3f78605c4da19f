#pragma once

#include <string>
#include <vector>

#include "tools/assay/options/command.hpp"

namespace assay::cli {

inline constexpr std::string_view kPurpose =
    "Decide counterfeit-coin balance puzzles, and any game that a table lists, by exhaustive "
    "search.";

inline constexpr std::string_view kExitStatuses =
    "Exit status: 0 decided, or valid; 1 wrong, or not as expected; 2 bad usage, bad input or a "
    "failed write; 3 undecided, because a limit or a signal ended the search.";

std::string_view version();

// "-o, --output FILE".
std::string synopsis(const Option& option);

// Its help, and its choices if it has any.
std::string meaning(const Option& option);

std::string help(const Command& command);
std::string overview(const std::vector<Command>& commands);

}  // namespace assay::cli
