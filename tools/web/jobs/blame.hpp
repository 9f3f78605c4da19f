#pragma once

#include <string>
#include <string_view>

#include "tools/web/jobs/open_puzzle.hpp"

namespace assay::web {

// The option beside which the `refusal` of `options` belongs. Empty when no single one is at fault.
std::string option_at_fault(const Options& options, std::string_view refusal);

}  // namespace assay::web
