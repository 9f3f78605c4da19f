#include "tools/formats/explain/prose.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/base/joined.hpp"
#include "search/bounds/counting.hpp"
#include "search/runtime/ideas.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

std::string figure(Count number) {
  return number == kHuge ? "at least 2^62" : std::to_string(number);
}

}  // namespace

Prose& Prose::operator+=(const Prose& more) {
  blocks.insert(blocks.end(), more.blocks.begin(), more.blocks.end());
  lemmas.insert(lemmas.end(), more.lemmas.begin(), more.lemmas.end());
  return *this;
}

std::string so_many(Count number, std::string_view noun) {
  return fmt::format("{} {}{}", figure(number), noun, number == 1 ? "" : "s");
}

std::string slashed(const std::vector<Count>& cases) {
  std::vector<std::string> figures(cases.size());
  std::ranges::transform(cases, figures.begin(), figure);
  return joined(figures, "/");
}

std::string supply_text(const Position& position, Budget budget) {
  constexpr Budget kMostFactorsWritten = 4;
  const Count outcomes = outcome_sequences(position.game(), budget);
  const Count each = outcome_sequences(position.game(), 1);
  const std::string product = budget > kMostFactorsWritten
                                  ? fmt::format("{}^{}", each, budget)
                                  : joined(std::vector(budget, each), " x ");
  return fmt::format("{} {} {}", counted(budget, "weighing"), budget == 1 ? "has" : "have",
                     outcomes == kHuge
                         ? product + " outcomes"
                         : (budget > 1 ? product + " = " : "") + so_many(outcomes, "outcome"));
}

std::string demand_text(const Position& position, Budget budget) {
  if (!supports(Idea::counting, position)) {
    return so_many(position.cases(), "case") + (position.goal == Goal::genuine
                                                    ? " with too few suspects cleared"
                                                    : " that no one answer fits");
  }
  const CountingBound demand = counting_bound(position, budget);
  if (demand.tilts) {
    return fmt::format("{} whose fakes have uses left for at most {}",
                       so_many(demand.needed, "answer"), counted(*demand.tilts, "tilt"));
  }
  const Count answers = count_answers(position);
  const bool by_cases = demand.shared > 0 || answers == position.cases();
  const Count items = by_cases ? position.cases() : answers;
  std::string text = so_many(items, by_cases ? "case" : "different answer");
  if (demand.needed > items) {
    text += ", which with the lies take up " + so_many(demand.needed, "outcome");
  }
  if (demand.shared > 0) {
    text +=
        fmt::format(" (only {} can be shared, by {})", so_many(demand.shared, "outcome"),
                    demand.only_mirrors ? "one case and its mirror" : "cases with the same fakes");
  }
  return text;
}

}  // namespace assay::formats
