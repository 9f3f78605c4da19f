#pragma once

#include <string>

#include "engine/model/position.hpp"

namespace assay {

// The cases that valid rules allow before any weighing, with one class for each group (or one in
// all). It is not in normal form, and has no patterns when the rules leave no case.
Position start_position(const Rules& rules, const Poll& poll = {});

// For rules that leave no case: which of them clash.
std::string why_no_case(const Rules& rules);

}  // namespace assay
