// The pieces of a certificate as JSON text. docs/certificates.md specifies them.
#pragma once

#include <string>
#include <vector>

#include "engine/model/knowledge.hpp"
#include "search/moves/win.hpp"

namespace assay::notation {

// Members of an object, without its braces.
std::string position_members(const Position& position);
std::string placement_member(const Placement& placement);
std::string hint_members(std::size_t id, const std::vector<int>& class_of);

// Whole lines, without their newline.
std::string tree_line(const CoinTree& tree);
std::string start_line(std::size_t id, const Knowledge& start);
std::string plan_line(const Plan& plan);
std::string twins_line(const std::vector<Case>& twins);

}  // namespace assay::notation
