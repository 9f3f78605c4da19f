#include "assay/errors.hpp"
#include "assay/solve.hpp"
#include "engine/model/product.hpp"
#include "search/adaptive/dead_end.hpp"
#include "search/bounds/counting.hpp"
#include "search/bounds/inseparable.hpp"
#include "search/bounds/parity.hpp"
#include "search/on_scales.hpp"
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
                          const Posed& puzzle, Budget budget) {
  const Position& position = puzzle.start.position();
  const Ground ground = try_to_win(solver.search(), position, budget, 0).lost()
                            ? Ground::no_strategy
                            : puzzle.decide(budget, Context(solver.search())).loss().ground();
  if (ground == Ground::no_strategy) return builder.prove_lost(position, budget);
  sink.lost_for_plans({1, position, budget}, ground == Ground::every_shape);
  return 1;
}

}  // namespace

void write_certificate(std::ostream& out, Solver& solver, const Rules& rules,
                       const Solution& solution, bool budget_given, const Stop& stop) {
  if (solution.verdict == Verdict::unknown) throw BadInput("an unknown verdict has no certificate");
  const Watch watch(stop.poll());
  if (has_scale_rules(rules))
    return scales::write_certificate(out, solver, scales::Posed(rules), solution, budget_given,
                                     false);
  const Posed puzzle = Posed::of(solver, rules);
  const auto start = [&]() -> auto& { return multiplied_out(puzzle.start); };
  const Budget too_few = budget_to_refute(solution, budget_given, puzzle.start);
  const bool refutes_plans = rules.fixed && too_few >= 0;

  const std::unique_ptr<ProofSink> sink = json_lines_sink(out, rules);
  CertificateBuilder builder(solver, *sink);
  sink->claim(solution, budget_given);
  if (solution.reason == Reason::inseparable && inseparable(start().position())) {
    sink->inseparable(inseparable_cases(start()));
  } else if (solution.reason == Reason::inseparable) {
    sink->dead_end(find_dead_end(start(), kHuge).value());
  } else if (refutes_plans && fails_by_parity(start().position(), too_few)) {
    sink->parity(too_few);
  } else if (too_few >= 0 && puzzle.is_product() && least_by_answers(puzzle.start) > too_few) {
    sink->factors_exceed(too_few);
  } else if (refutes_plans) {
    sink->start(prove_no_plan(solver, builder, *sink, puzzle, too_few), start());
  } else if (too_few >= 0) {
    sink->start(builder.prove_lost(start().position(), too_few), start());
  }
  if (solution.verdict != Verdict::feasible) return;
  if (solution.plan) return sink->plan(*solution.plan);
  const auto guide = puzzle.guide_behind(solver, solution);
  if (guide->bundles.empty())
    return sink->start(builder.prove_won(start().position(), *solution.budget, *guide), start());
  std::vector<std::pair<std::size_t, Knowledge>> bundles;
  for (const auto& [branch, classes, own] : guide->bundles)
    bundles.emplace_back(builder.prove_won(branch.position, own->weighings, *own),
                         narrowed(puzzle.start, branch, classes));
  sink->bundles(bundles);
}

void write_average_certificate(std::ostream& out, Solver& solver, const Rules& rules,
                               const Solution& solution, bool budget_given, const Stop& stop) {
  if (solution.verdict != Verdict::feasible)
    return write_certificate(out, solver, rules, solution, true, stop);
  const Watch watch(stop.poll());
  if (has_scale_rules(rules))
    return scales::write_certificate(out, solver, scales::Posed(rules), solution, budget_given,
                                     true);
  prove_average(*json_lines_sink(out, rules), Knowledge(rules), *solution.budget,
                budget_given ? *solution.budget : kMaxBudget, Context(solver.search()));
}

}  // namespace assay
