#include "tools/formats/explain/prose.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/base/joined.hpp"
#include "search/bounds/counting.hpp"
#include "search/runtime/ideas.hpp"
#include "tools/formats/strings/escape.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

constexpr std::size_t kProseWidth = 80;

std::string figure(Count number) {
  return number == kHuge ? "at least 2^62" : std::to_string(number);
}

}  // namespace

// A line never breaks inside "4 v 4". No text in UTF-8 has the byte that holds it together.
std::string paragraph(std::string text) {
  constexpr char kTie = '\xff';
  for (const std::string_view sign : {" v ", " x "}) {
    for (std::size_t at = 0; (at = text.find(sign, at)) != std::string::npos;)
      text[at] = text[at + 2] = kTie;
  }
  std::string lines;
  for (const std::string_view line : cut_into_lines(text, kProseWidth)) {
    std::string untied(line);
    std::ranges::replace(untied, kTie, ' ');
    lines += printable(untied) + '\n';
  }
  return lines + '\n';
}

std::string columns(const std::vector<TextRow>& rows) {
  std::vector<std::size_t> widths;
  for (const TextRow& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const TextRow& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      text += fmt::format("  {:{}}", row[i], i + 1 < row.size() ? widths[i] + 1 : 1);
    }
    text += '\n';
  }
  return text + '\n';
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
