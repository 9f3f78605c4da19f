#include "tools/web/jobs/challenge.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "search/least_budget.hpp"
#include "search/slack/simplicity.hpp"

namespace assay::web {
namespace {

// It still tells outcomes apart where their counts saturate.
double log_of_cases(const Knowledge& knowledge) {
  double sum = 0;
  for (const Knowledge& factor : knowledge.factors())
    sum += std::log(rough_cases(factor.position()));
  return sum;
}

// How bad an ending of a plan is. Any settled one is as good as another.
Count cases_unsettled(const Knowledge& knowledge) {
  return knowledge.settled() ? 0 : knowledge.cases();
}

}  // namespace

Stop within(std::chrono::steady_clock::duration patience, Stop limit) {
  const auto soon = std::chrono::steady_clock::now() + patience;
  limit.deadline = std::min(soon, limit.deadline.value_or(soon));
  return limit;
}

struct Challenge::Ending {
  std::vector<Record> records;
  std::vector<Knowledge> knowledge;
};

Challenge::Challenge(Solver& solver, const Rules& rules, std::optional<Budget> budget,
                     const Stop& stop, std::chrono::milliseconds patience)
    : solver_(solver),
      rules_(rules),
      budget_(budget),
      stop_(stop),
      patience_(patience),
      knowledge_{Posed(solver, rules, stop).start()} {}

Plan Challenge::weighings() const {
  Plan plan;
  for (const Record& record : records_) plan.push_back(record.weighing);
  return plan;
}

void Challenge::weigh(const Weighing& weighing) {
  if (!rules_.fixed) return answer_one(weighing);
  Plan plan = weighings();
  plan.push_back(weighing);
  answer_all(plan);
}

// The outcomes of a plan are not taken on trust: one settled ending does not make it a win.
bool Challenge::replay(const Record& record) {
  if (rules_.fixed) {
    weigh(record.weighing);
    return true;
  }
  std::optional<Knowledge> next = knowledge().after(record.weighing, record.outcome, stop_.poll());
  if (!next) return false;
  records_.push_back(record);
  knowledge_.push_back(std::move(*next));
  return true;
}

void Challenge::answer_one(const Weighing& weighing) {
  std::optional<std::pair<Budget, double>> worst;
  Record record{weighing};
  for (const Outcome outcome : kOutcomes) {
    const std::optional<Knowledge> next = knowledge().after(weighing, outcome, stop_.poll());
    if (!next) continue;
    const std::pair badness{weighings_needed(*next), log_of_cases(*next)};
    if (badness <= worst) continue;
    worst = badness;
    record.outcome = outcome;
  }
  replay(record);
}

void Challenge::answer_all(const Plan& plan) {
  Ending way{{}, {knowledge(0)}};
  std::optional<Ending> worst;
  find_worst(plan, way, worst);
  records_ = std::move(worst.value().records);
  knowledge_ = std::move(worst->knowledge);
}

// No weighing adds a case or unsettles an answer, so an ending is no worse than its beginnings.
void Challenge::find_worst(const Plan& plan, Ending& way, std::optional<Ending>& worst) const {
  stop_.check();
  if (worst && cases_unsettled(way.knowledge.back()) <= cases_unsettled(worst->knowledge.back()))
    return;
  if (way.records.size() == plan.size()) {
    worst = way;
    return;
  }
  const Weighing& weighing = plan[way.records.size()];
  for (const Outcome outcome : kOutcomes) {
    std::optional<Knowledge> next = way.knowledge.back().after(weighing, outcome, stop_.poll());
    if (!next) continue;
    way.records.push_back({weighing, outcome});
    way.knowledge.push_back(std::move(*next));
    find_worst(plan, way, worst);
    way.records.pop_back();
    way.knowledge.pop_back();
  }
}

// The least budget, or as much of it as a short search proves.
Budget Challenge::weighings_needed(const Knowledge& knowledge) const {
  constexpr Budget kNever = kMaxBudget + 2;
  if (knowledge.settled()) return 0;
  try {
    return least_budget(solver_, Posed(rules_, knowledge), within(patience_, stop_))
        .budget.value_or(kNever);
  } catch (const BudgetTooLarge&) {
    return kMaxBudget + 1;
  }
}

std::optional<Budget> Challenge::left_after(std::size_t made) const {
  if (!budget_) return std::nullopt;
  return *budget_ - static_cast<Budget>(made);
}

Solution Challenge::decide_after(std::size_t made, const Stop& stop) const {
  const Posed rest(rules_, knowledge(made));
  if (const std::optional<Budget> left = left_after(made)) return rest.decide(solver_, *left, stop);
  Solution least = least_budget(solver_, rest, stop);
  if (least.best) return *least.best;
  if (least.stop_cause) throw Stopped(*least.stop_cause);
  return least;
}

Solution Challenge::prospect_after(std::size_t made) const {
  try {
    return decide_after(made, within(patience_, stop_));
  } catch (const Stopped& stopped) {
    return {Verdict::unknown, Reason::stopped, left_after(made), stopped.cause()};
  } catch (const BudgetTooLarge&) {
    return {};
  }
}

Challenge::Loss Challenge::loss(Solution refutation) const {
  Loss loss{records_.size(), std::move(refutation)};
  while (loss.made > 0) {
    Solution earlier = prospect_after(loss.made - 1);
    if (earlier.verdict != Verdict::impossible) break;
    loss = {loss.made - 1, std::move(earlier)};
  }
  return loss;
}

std::optional<Weighing> Challenge::hint() const {
  if (over()) return std::nullopt;
  const Solution solution = decide_after(rules_.fixed ? 0 : records_.size(), stop_);
  if (solution.verdict != Verdict::feasible) return std::nullopt;
  if (!solution.plan)
    return Posed(rules_, knowledge()).strategy(solver_, solution, stop_).weighing();
  const Plan made = weighings();
  const auto [mine, next] = std::ranges::mismatch(made, *solution.plan);
  if (mine != made.end() || next == solution.plan->end()) return std::nullopt;
  return *next;
}

}  // namespace assay::web
