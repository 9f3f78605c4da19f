#pragma once

#include <string>
#include <vector>

#include <string_view>
#include "tools/assay/options/command.hpp"

namespace assay::cli {

// Runs the command that the first word names, or prints help, and reports any failure in one line.
ExitStatus dispatch(const std::vector<Command>& commands, const std::vector<std::string>& words);

// Its two steps before the command runs. `words` begin with the command's name. Both throw
// BadInput.
const Command& command_named(const std::vector<Command>& commands, std::string_view word);
Arguments arguments_for(const Command& command, const std::vector<std::string>& words);

}  // namespace assay::cli
