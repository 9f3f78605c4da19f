#include "search/average/least_average.hpp"

#include <fmt/core.h>

#include <memory>
#include <utility>

#include "engine/base/errors.hpp"
#include "search/adaptive/in_parallel.hpp"
#include "search/average/totals.hpp"

namespace assay {
namespace average {
namespace {

// So that no total comes near kHuge.
constexpr Count kMaxCases = Count{1} << 53;

class ThriftiestStrategy : public Strategy {
 public:
  ThriftiestStrategy(std::shared_ptr<const Totals> totals, Budget budget)
      : totals_(std::move(totals)), budget_(budget) {}

  Step step(const Knowledge& knowledge) const override {
    const auto rest = std::make_shared<ThriftiestStrategy>(totals_, budget_ - 1);
    const Placement& placement = totals_->known(knowledge.position(), budget_).placement;
    return {knowledge.weighing_of(placement), {rest, rest, rest}};
  }

 private:
  std::shared_ptr<const Totals> totals_;
  Budget budget_;
};

void refuse_what_has_no_mean(const Rules& rules) {
  if (rules.fixed) {
    throw BadInput("a fixed plan makes all its weighings in every case, so it has no average");
  }
  if (rules.lies > 0) {
    throw BadInput("lies have no probabilities, so with lies there is no average");
  }
}

// Of the strategies with the least total, one whose worst case is shortest. One must exist.
LeastAverage minimise(Knowledge start, Budget budget, const Settings& settings, const Stop& stop) {
  const Position& position = start.position();
  const auto totals = std::make_shared<Totals>(settings);
  const Poll poll = stop.poll();
  Total best = totals->least(position, budget, kHuge, poll);
  while (best.depth > 0) {
    const Total& shallower = totals->least(position, best.depth - 1, best.weighings + 1, poll);
    if (shallower.weighings > best.weighings) break;
    budget = best.depth - 1;
    best = shallower;
  }
  LeastAverage result{.depth = best.depth, .total = best.weighings, .cases = position.cases()};
  result.root.emplace(std::move(start), std::make_shared<ThriftiestStrategy>(totals, budget));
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
    Knowledge start(rules, stop.poll());
    if (start.position().cases() > average::kMaxCases) {
      throw BadInput(fmt::format("an average is taken over at most {} cases", average::kMaxCases));
    }
    // The main search is far quicker to tell whether there is any strategy.
    Solution solution = solve(solver, rules, budget.value_or(kMaxBudget), stop);
    solution.budget = budget;
    if (solution.verdict == Verdict::impossible && !budget &&
        solution.reason != Reason::inseparable) {
      throw BadInput(fmt::format("the puzzle needs more than {} weighings, the limit", kMaxBudget));
    }
    if (solution.verdict != Verdict::feasible) return {solution};

    LeastAverage result =
        average::minimise(std::move(start), budget.value_or(kMaxBudget), settings_of(solver), stop);
    result.solution = {Verdict::feasible, Reason::found, budget.value_or(result.depth)};
    return result;
  } catch (const Stopped& stopped) {
    return unknown(stopped.cause());
  } catch (const PositionTooLarge&) {
    return unknown(StopCause::position_size);
  }
}

}  // namespace assay
