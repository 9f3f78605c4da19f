#pragma once

#include <string>
#include <vector>

#include "tools/assay/options/command.hpp"

namespace assay::cli {

// Runs the command that the first word names, or prints help, and reports any failure in one line.
ExitStatus dispatch(const std::vector<Command>& commands, std::vector<std::string> words);

}  // namespace assay::cli
