#include "search/on_scales.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "engine/rules/puzzle_json.hpp"
#include "engine/scales/answers.hpp"
#include "search/runtime/limits.hpp"
#include "search/scales/proof.hpp"
#include "search/scales/totals.hpp"

namespace assay::scales {
namespace {

// The search for the least total, and what it finds.
struct Thrift {
  Thrift(Solver& solver, const Posed& puzzle, Budget budget, bool recording)
      : prover(puzzle.start.setup(), puzzle.slots, solver.search(), recording) {
    if (settled(prover.setup, puzzle.start.position())) return;
    if (!puzzle.slots.complete()) throw PositionTooLarge("the bags are too large");
    Heap heap;
    std::vector<int> class_of;
    prover.cut(puzzle.start.position(), heap, class_of);
    Totals totals(prover);
    Totals::Bounds bounds = totals.least(heap, kNoBudget, kHuge);
    of_all = bounds.best->budget <= budget;
    if (!of_all) bounds = totals.least(heap, budget, kHuge);
    total = bounds.at_least;
    proof = bounds.proof ? link_to(bounds.proof, heap, class_of)
                         : link_to(std::make_shared<const Lemma>(
                                       Lemma{.heap = heap, .budget = kNoBudget, .total = total}),
                                   heap, class_of);
    // Of those with that total, one whose worst case is shortest.
    while (bounds.best && bounds.at_least == total) {
      best = link_to(bounds.best, heap, class_of);
      const Budget fewer = bounds.best->budget - 1;
      bounds =
          prover.decide(heap, fewer)->loss ? Totals::Bounds{} : totals.least(heap, fewer, total);
    }
  }

  Prover prover;
  Count total = 0;
  bool of_all = true;
  Link proof{};
  Link best{};
};

}  // namespace

Solution solve(const Posed& puzzle, Budget budget, const Context& context) {
  Solution solution = solution_of(
      within_the_model([&] { return Question(puzzle, budget, context).decide(); }), budget);
  if (solution.reason == Reason::inseparable && puzzle.start.setup().rules.uses)
    solution.reason = Reason::uses;
  return solution;
}

Solution least_budget(Solver& solver, const Posed& puzzle, const BudgetHooks& hooks) {
  const auto within = [&](Budget budget, const Context& context) {
    return solve(puzzle, budget, context);
  };
  return assay::least_budget(solver, Budgets{[&] { return puzzle.least_by_counting(); }, within},
                             hooks);
}

std::shared_ptr<const Found> found_behind(Solver& solver, const Posed& puzzle,
                                          const Solution& solution) {
  const bool serves = solution.guide && solution.guide->weighings <= *solution.budget;
  const auto guide =
      serves ? solution.guide : solve(puzzle, *solution.budget, Context(solver.search())).guide;
  if (!guide) throw std::logic_error("a solution that is said to be feasible is not");
  return guide->of_scales;
}

LeastAverage least_average(Solver& solver, const Posed& puzzle, Budget budget) {
  const Thrift thrift(solver, puzzle, budget, false);
  const auto guide = std::make_shared<Guide>();
  guide->weighings = thrift.best.lemma ? thrift.best.lemma->budget : 0;
  guide->of_scales = std::make_shared<const Found>(Found{thrift.prover.pieces, thrift.best});
  return {.solution = {.guide = guide},
          .depth = guide->weighings,
          .total = thrift.total,
          .cases = puzzle.start.position().cases(),
          .of_all = thrift.of_all};
}

void write_certificate(std::ostream& out, Solver& solver, const Posed& puzzle,
                       const Solution& solution, bool budget_given, bool average) {
  const Rules& rules = puzzle.start.setup().rules;
  const bool feasible = solution.verdict == Verdict::feasible;
  const bool least = feasible && !budget_given && !average;
  const Budget within = budget_given ? solution.budget.value_or(kMaxBudget) : kMaxBudget;
  const auto thrift =
      average
          ? within_the_model([&] { return std::make_unique<Thrift>(solver, puzzle, within, true); })
          : nullptr;
  out << fmt::format(
      R"({{"format":"assay-certificate","version":{},"puzzle":{},"weighings":{},"verdict":"{}"{})",
      version_of(rules), puzzle_json(rules),
      solution.budget ? std::to_string(*solution.budget) : "null", name(solution.verdict),
      least ? R"(,"least":true)" : "");
  if (thrift)
    out << fmt::format(R"(,"average":{{"total":{},"cases":{},"least_within":{}}})", thrift->total,
                       puzzle.start.position().cases(), within);
  out << "}\n";

  ProofWriter writer(out, puzzle.start);
  if (thrift && thrift->total > 0) writer.write(thrift->proof);
  if (thrift) return writer.write(thrift->best);
  const Context context(solver.search());
  Question question(puzzle, least ? *solution.budget - 1 : solution.budget.value_or(kMaxBudget),
                    context, true);
  if (!feasible || (least && solution.budget > 0)) {
    (void)within_the_model([&] { return question.decide(); }).loss();
    writer.write(question.refutation());
  }
  if (!feasible) return;
  const auto found = found_behind(solver, puzzle, solution);
  rules.fixed ? writer.write(found->plan) : writer.write(found->start);
}

}  // namespace assay::scales
