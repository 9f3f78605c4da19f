#include "search/proof/claim.hpp"

#include <fmt/format.h>

#include "engine/game/puzzle_json.hpp"

namespace assay {

std::string claim_json(const Rules& rules, const Solution& solution, bool budget_given) {
  const bool feasible = solution.verdict == Verdict::feasible;
  return fmt::format(
      R"({{"format":"assay-certificate","version":1,"puzzle":{},"weighings":{},"verdict":"{}"{}}})",
      puzzle_json(rules), solution.budget ? std::to_string(*solution.budget) : "null",
      feasible ? "feasible" : "impossible", feasible && !budget_given ? R"(,"least":true)" : "");
}

}  // namespace assay
