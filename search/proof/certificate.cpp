#include "search/proof/certificate.hpp"

#include <fmt/core.h>

#include "engine/base/errors.hpp"
#include "search/bounds/inseparable.hpp"
#include "search/bounds/parity.hpp"
#include "search/proof/builder.hpp"
#include "search/proof/json_lines.hpp"
#include "search/slack/find_strategy.hpp"

namespace assay {
namespace {

// The budget that the certificate must show to be too small.
std::optional<Budget> budget_to_refute(const Solution& solution, bool budget_given) {
  if (solution.verdict == Verdict::impossible) return solution.budget;
  if (budget_given || solution.budget == 0) return std::nullopt;
  return *solution.budget - 1;
}

}  // namespace

void write_certificate(std::ostream& out, Solver& solver, const Rules& rules,
                       const Solution& solution, bool budget_given, const Stop& stop) {
  if (solution.verdict == Verdict::unknown) throw BadInput("an unknown verdict has no certificate");
  const Knowledge start(rules, stop.poll());
  const Position& position = start.position();
  const bool no_budget = solution.reason == Reason::inseparable;
  const std::optional<Budget> too_few =
      no_budget ? std::nullopt : budget_to_refute(solution, budget_given);
  const bool by_parity = rules.fixed && too_few && fails_by_parity(position, *too_few);
  if (rules.fixed && too_few && !by_parity && solver.wins(position, *too_few, stop)) {
    throw BadInput(fmt::format(
        "there is no certificate that a budget of {} is too small for a fixed plan: an adaptive "
        "strategy exists and parity does not apply, so only the search over plans shows it{}",
        *too_few,
        solution.verdict == Verdict::feasible ? " (give the budget to certify the plan alone)"
                                              : ""));
  }

  const std::unique_ptr<ProofSink> sink = json_lines_sink(out);
  CertificateBuilder builder(solver, *sink, stop);
  sink->claim(rules, solution, budget_given);
  if (no_budget) {
    sink->inseparable(inseparable_cases(start));
  } else if (by_parity) {
    sink->parity(*too_few);
  } else if (too_few) {
    sink->start(builder.prove_lost(position, *too_few), start);
  }
  if (solution.verdict != Verdict::feasible) return;
  if (solution.plan) return sink->plan(*solution.plan);
  const auto guide = guide_behind(solver, position, solution, stop);
  sink->start(builder.prove_won(position, *solution.budget, *guide), start);
}

}  // namespace assay
