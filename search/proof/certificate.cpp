#include "search/proof/certificate.hpp"

#include "engine/base/errors.hpp"
#include "search/adaptive/in_parallel.hpp"
#include "search/bounds/inseparable.hpp"
#include "search/bounds/parity.hpp"
#include "search/dead_end.hpp"
#include "search/fixed/find_plan.hpp"
#include "search/posed.hpp"
#include "search/proof/average.hpp"
#include "search/proof/builder.hpp"
#include "search/proof/json_lines.hpp"

namespace assay {
namespace {

// The budget that the certificate must show to be too small, or -1.
Budget budget_to_refute(const Solution& solution, bool budget_given, const Knowledge& start) {
  if (solution.reason == Reason::inseparable) return -1;
  if (solution.reason == Reason::uses) return static_cast<Budget>(most_weighings(start.position()));
  if (solution.verdict == Verdict::impossible) return *solution.budget;
  return budget_given ? -1 : *solution.budget - 1;
}

// Returns the id of the lemma, which is the first if it speaks of plans. Unless it is easy to
// refute every strategy, the proof takes the way that the search took: any other may be far longer.
std::size_t prove_no_plan(Solver& solver, CertificateBuilder& builder, ProofSink& sink,
                          const Knowledge& start, Budget budget, const Stop& stop) {
  const Position& position = start.position();
  const NoPlan why = solver.try_to_win(position, budget, 0, stop) == false
                         ? NoPlan::no_strategy
                         : find_plan(solver, start, budget, stop).why;
  if (why == NoPlan::no_strategy) return builder.prove_lost(position, budget);
  sink.lost_for_plans({1, position, budget}, why == NoPlan::capped_counts);
  return 1;
}

}  // namespace

void write_certificate(std::ostream& out, Solver& solver, const Rules& rules,
                       const Solution& solution, bool budget_given, const Stop& stop) {
  if (solution.verdict == Verdict::unknown) throw BadInput("an unknown verdict has no certificate");
  const Watch watch(stop.poll());
  const Posed puzzle(solver, rules, stop);
  const auto start = [&]() -> auto& { return puzzle.start().multiplied_out(stop.poll()); };
  const Budget too_few = budget_to_refute(solution, budget_given, puzzle.start());
  const bool refutes_plans = rules.fixed && too_few >= 0;

  const std::unique_ptr<ProofSink> sink = json_lines_sink(out, rules);
  CertificateBuilder builder(solver, *sink, stop);
  sink->claim(solution, budget_given);
  if (solution.reason == Reason::inseparable && inseparable(start().position())) {
    sink->inseparable(inseparable_cases(start()));
  } else if (solution.reason == Reason::inseparable) {
    sink->dead_end(find_dead_end(start(), kHuge, stop.poll()).value());
  } else if (refutes_plans && fails_by_parity(start().position(), too_few)) {
    sink->parity(too_few);
  } else if (too_few >= 0 && puzzle.factors_exceed(too_few)) {
    sink->factors_exceed(too_few);
  } else if (refutes_plans) {
    sink->start(prove_no_plan(solver, builder, *sink, start(), too_few, stop), start());
  } else if (too_few >= 0) {
    sink->start(builder.prove_lost(start().position(), too_few), start());
  }
  if (solution.verdict != Verdict::feasible) return;
  if (solution.plan) return sink->plan(*solution.plan);
  const auto guide = puzzle.guide_behind(solver, solution, stop);
  if (guide->bundles.empty())
    return sink->start(builder.prove_won(start().position(), *solution.budget, *guide), start());
  std::vector<std::pair<std::size_t, Knowledge>> bundles;
  for (const auto& [branch, classes, own] : guide->bundles)
    bundles.emplace_back(builder.prove_won(branch.position, own->weighings, *own),
                         puzzle.start().narrowed(branch, classes, {}));
  sink->bundles(bundles);
}

void write_average_certificate(std::ostream& out, Solver& solver, const Rules& rules,
                               const Solution& solution, bool budget_given, const Stop& stop) {
  if (solution.verdict != Verdict::feasible)
    return write_certificate(out, solver, rules, solution, true, stop);
  const Knowledge start(rules, stop.poll());
  with_context(solver, stop, [&](const Context& context) {
    prove_average(*json_lines_sink(out, rules), start, *solution.budget,
                  budget_given ? *solution.budget : kMaxBudget, solver.options().table_bytes,
                  context);
  });
}

}  // namespace assay
