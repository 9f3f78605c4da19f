#pragma once

#include <string>
#include <vector>

#include "engine/model/position.hpp"

namespace assay {

// The cases that valid rules allow before any weighing. It is not in normal form, and has no
// patterns when the rules leave no case. Uses are not limited yet, as records do not count.
struct Start {
  Position position;  // a class for each tag within each group, and then within the references
  std::vector<CoinSet> members;
};

Start start_position(const Rules& rules);

// For rules that leave no case: which of them clash.
std::string why_no_case(const Rules& rules);

}  // namespace assay
