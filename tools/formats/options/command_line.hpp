#pragma once

#include <string>
#include <vector>

#include "tools/formats/options/arguments.hpp"

namespace assay::formats {

// Reads the words that follow the name of a command. Throws BadInput.
Arguments parse_command_line(const std::vector<OptionGroup>& groups,
                             const std::vector<std::string>& words);

}  // namespace assay::formats
