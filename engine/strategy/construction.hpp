// The classic constructions: strategies that are written down, not searched for.
#pragma once

#include <string_view>

#include "assay/errors.hpp"
#include "assay/strategy.hpp"

namespace assay {

// Its tree is Node(Knowledge(rules), strategy).
struct Construction {
  Budget budget = 0;  // the one that was given, or else the least that the method needs
  StrategyPtr strategy;
};

// A puzzle that only the search takes.
class OutsideMethod : public BadInput {
 public:
  // "METHOD takes SCOPE".
  OutsideMethod(std::string_view method, std::string_view scope, std::string_view rule = {});

  // The key of the rule that is most at fault, if one is.
  std::string_view rule() const { return rule_; }

 private:
  std::string_view rule_;
};

// Refuses every rule but those that both constructions know.
void require_plain_rules(std::string_view method, const Rules& rules);

// The budget of a method that needs `needed` weighings. Refuses a smaller one.
Budget method_budget(std::string_view method, Budget needed, std::optional<Budget> given);

}  // namespace assay
