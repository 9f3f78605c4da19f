#include <fmt/format.h>

#include <memory>
#include <string>
#include <unordered_map>
#include <utility>

#include "assay/errors.hpp"
#include "assay/solve.hpp"
#include "engine/model/knowledge.hpp"
#include "engine/model/split.hpp"
#include "search/average/huffman.hpp"
#include "search/average/totals.hpp"
#include "search/on_scales.hpp"

namespace assay {
namespace average {
namespace {

// So that no total comes near kHuge.
constexpr Count kMaxCases = Count{1} << 53;

// The weighing for each position and budget that a strategy comes to, by its key.
using Weighings = std::unordered_map<std::string, Placement>;

class ThriftiestStrategy : public Strategy {
 public:
  ThriftiestStrategy(std::shared_ptr<const Weighings> weighings, Budget budget)
      : weighings_(std::move(weighings)), budget_(budget) {}

  Step step(const Knowledge& knowledge) const override {
    const auto rest = std::make_shared<ThriftiestStrategy>(weighings_, budget_ - 1);
    const Placement& placement = weighings_->at(key_of(knowledge.position(), budget_).bytes);
    return {weighing_of(knowledge, placement), {rest}};
  }

 private:
  std::shared_ptr<const Weighings> weighings_;
  Budget budget_;
};

// Takes the strategy out of the table, which may forget.
void collect(const Position& position, Budget budget, const Context& context,
             Weighings& weighings) {
  if (settled(position)) return;
  const auto [entry, fresh] = weighings.try_emplace(key_of(position, budget).bytes);
  if (!fresh) return;
  Watch::poll();
  const Placement placement = entry->second =
      least_total(position, budget, kHuge, context).placement;
  for (const Outcome outcome : kOutcomes)
    collect(split(position, placement, outcome).position, budget - 1, context, weighings);
}

void refuse_what_has_no_mean(const Rules& rules) {
  if (rules.fixed) {
    throw BadInput("a fixed plan makes all its weighings in every case, so it has no average");
  }
  if (rules.lies > 0) {
    throw BadInput("lies have no probabilities, so with lies there is no average");
  }
  if (rules.ties == Ties::arbitrary || rules.sizes == Sizes::unknown) {
    throw BadInput(
        "arbitrary ties and unknown sizes have no probabilities, so there is no average");
  }
  if (rules.truth) throw BadInput("a demonstration follows one case, so it has no average");
}

// Of the strategies with the least total, one whose worst case is shortest. One must exist.
LeastAverage minimise(Knowledge start, Budget budget, const Context& context) {
  const Position& position = start.position();
  Total best = least_total(position, budget, kHuge, context);
  // Each weighing of a thrifty strategy rules out a case.
  const bool of_all = position.cases() - 1 <= static_cast<Count>(budget) ||
                      best.weighings == TotalBound(position).total();
  while (best.depth > 0) {
    const Total shallower = least_total(position, best.depth - 1, best.weighings + 1, context);
    if (shallower.weighings > best.weighings) break;
    budget = best.depth - 1;
    best = shallower;
  }
  const auto weighings = std::make_shared<Weighings>();
  collect(position, budget, context, *weighings);
  LeastAverage result{
      .depth = best.depth, .total = best.weighings, .cases = position.cases(), .of_all = of_all};
  result.root.emplace(std::move(start), std::make_shared<ThriftiestStrategy>(weighings, budget));
  return result;
}

}  // namespace
}  // namespace average

LeastAverage least_average(Solver& solver, const Rules& rules, std::optional<Budget> budget,
                           const Stop& stop) {
  average::refuse_what_has_no_mean(rules);
  const auto unknown = [&](StopCause cause) {
    return LeastAverage{{Verdict::unknown, Reason::stopped, budget, cause}};
  };
  try {
    const Watch watch(stop.poll());
    std::optional<scales::Posed> on_scales;
    std::optional<Knowledge> start;
    has_scale_rules(rules) ? void(on_scales.emplace(rules)) : void(start.emplace(rules));
    if (start && !keeps(start->position(), {needs::kTiltsByCount, Premise::honest}))
      throw BadInput("no least average is known under these rules");
    if ((start ? start->position().cases() : on_scales->start.cases()) > average::kMaxCases) {
      throw BadInput(fmt::format("an average is taken over at most {} cases", average::kMaxCases));
    }
    // The main search is far quicker to tell whether there is any strategy.
    Solution solution = solve(solver, rules, budget.value_or(kMaxBudget), stop);
    solution.budget = budget;
    if (solution.verdict == Verdict::impossible && !budget &&
        !holds_for_any_budget(solution.reason)) {
      throw BadInput(fmt::format("the puzzle needs more than {} weighings, the limit", kMaxBudget));
    }
    if (solution.verdict != Verdict::feasible) return {solution};

    const Budget most = budget.value_or(kMaxBudget);
    LeastAverage result = start
                              ? average::minimise(std::move(*start), most, Context(solver.search()))
                              : scales::least_average(solver, *on_scales, most);
    result.solution = {.verdict = Verdict::feasible,
                       .reason = Reason::found,
                       .budget = budget.value_or(result.depth),
                       .guide = result.solution.guide};
    return result;
  } catch (const Stopped& stopped) {
    return unknown(stopped.cause());
  } catch (const PositionTooLarge&) {
    return unknown(StopCause::position_size);
  }
}

}  // namespace assay
