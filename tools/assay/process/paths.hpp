// Where a path that is given for output leads. No path, or "-", is standard output.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include "tools/assay/options/namespace.hpp"

namespace assay::cli {

// The descriptor of this process that the path stands for: as /dev/stderr and /proc/self/fd/3 do,
// and as the name of the file that standard output or standard error goes to does.
std::optional<int> descriptor_of(const std::optional<std::string>& path);

// The absolute path of the file that writing to `path` replaces, past all links. Empty for pipes,
// devices and the open descriptors of any process, which are only written to.
std::filesystem::path replaced_by(const std::optional<std::string>& path);

}  // namespace assay::cli
