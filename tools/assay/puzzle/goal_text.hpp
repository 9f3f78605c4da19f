// A goal as it is written in options and puzzle files: "full", or "genuine:2".
#pragma once

#include <string>
#include <string_view>

#include "engine/game/rules.hpp"

namespace assay::cli {

// Sets the goal of `rules`, and its K. Throws BadInput that begins with `subject`.
void parse_goal(std::string_view subject, std::string_view text, Rules& rules);

// Each goal, and what it asks.
std::string goals_help();

}  // namespace assay::cli
