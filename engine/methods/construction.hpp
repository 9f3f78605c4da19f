// The classic constructions: strategies that are written down, not searched for.
#pragma once

#include <string_view>

#include "engine/play/strategy.hpp"

namespace assay {

// Its tree is Node(Knowledge(rules), strategy).
struct Construction {
  Budget budget = 0;  // the one that was given, or else the least that the method needs
  StrategyPtr strategy;
};

// Throws BadInput: `method` takes only `scope`, and the search takes the rest.
[[noreturn]] void refuse_method(std::string_view method, std::string_view scope);

// Refuses the rules that neither construction knows: lies, groups, records and the like.
void require_plain_rules(std::string_view method, const Rules& rules);

// The budget of a method that needs `needed` weighings. Refuses a smaller one.
Budget method_budget(std::string_view method, Budget needed, std::optional<Budget> given);

}  // namespace assay
