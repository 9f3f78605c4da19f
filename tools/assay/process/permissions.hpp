#pragma once

#include <filesystem>
#include "tools/assay/options/namespace.hpp"

namespace assay::cli {

// Gives the open file the owner, group, mode, ACL and other attributes of `model`. False if who
// may read or write the two still differs.
bool copy_permissions(const std::filesystem::path& model, int descriptor);

}  // namespace assay::cli
