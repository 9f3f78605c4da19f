#pragma once

#include <string>

#include "search/solve.hpp"

namespace assay {

// The first line of a certificate, without its newline.
std::string claim_json(const Rules& rules, const Solution& solution, bool budget_given);

}  // namespace assay
