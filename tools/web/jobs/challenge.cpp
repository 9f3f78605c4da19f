#include "tools/web/jobs/challenge.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/model/product.hpp"
#include "search/adaptive/simplicity.hpp"
#include "search/least_budget.hpp"
#include "search/plans/by_weighing/exhaust.hpp"
#include "search/runtime/limits.hpp"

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

struct Challenge::Ending {
  std::vector<Record> records;
  Knowledge knowledge;
};

Challenge::Challenge(Solver& solver, const Rules& rules, std::optional<Budget> budget,
                     std::chrono::milliseconds patience)
    : solver_(solver),
      rules_(rules),
      budget_(budget),
      patience_(patience),
      knowledge_{Posed::of(solver, rules).start} {}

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
  std::optional<Knowledge> next = knowledge().after(record.weighing, record.outcome);
  if (!next) return false;
  records_.push_back(record);
  knowledge_.push_back(std::move(*next));
  return true;
}

void Challenge::answer_one(const Weighing& weighing) {
  std::optional<std::pair<Budget, double>> worst;
  Record record{weighing};
  for (const Outcome outcome : knowledge().outcomes()) {
    const std::optional<Knowledge> next = knowledge().after(weighing, outcome);
    if (!next) continue;
    const std::pair badness{weighings_needed(*next), log_of_cases(*next)};
    if (badness <= worst) continue;
    worst = badness;
    record.outcome = outcome;
  }
  replay(record);
}

void Challenge::answer_all(const Plan& plan) {
  std::vector<Record> way;
  std::optional<Ending> worst;
  find_worst(plan, way, knowledge(0), worst);
  records_ = std::move(worst.value().records);
  knowledge_.push_back(std::move(worst->knowledge));
}

// No weighing adds a case or unsettles an answer, so an ending is no worse than its beginnings.
void Challenge::find_worst(const Plan& plan, std::vector<Record>& way, const Knowledge& reached,
                           std::optional<Ending>& worst) const {
  Watch::poll();
  if (worst && cases_unsettled(reached) <= cases_unsettled(worst->knowledge)) return;
  if (way.size() == plan.size()) {
    worst = Ending{way, reached};
    return;
  }
  for (const Outcome outcome : knowledge().outcomes()) {
    way.push_back({plan[way.size()], outcome});
    if (const auto next = reached.after(way.back().weighing, outcome))
      find_worst(plan, way, *next, worst);
    way.pop_back();
  }
}

// The least budget, or as much of it as a short search proves.
Budget Challenge::weighings_needed(const Knowledge& knowledge) const {
  constexpr Budget kNever = kMaxBudget + 2;
  if (knowledge.settled()) return 0;
  try {
    const Watch watch(within(patience_));
    return least_budget(solver_, Posed{knowledge, rules_.fixed}).budget.value_or(kNever);
  } catch (const BudgetTooLarge&) {
    return kMaxBudget + 1;
  }
}

std::optional<Budget> Challenge::left_after(std::size_t made) const {
  if (!budget_) return std::nullopt;
  return *budget_ - static_cast<Budget>(made);
}

Solution Challenge::solve_after(std::size_t made) const {
  const Posed rest{knowledge(made), rules_.fixed};
  if (const std::optional<Budget> left = left_after(made))
    return rest.solve(*left, Context(solver_.search()));
  Solution least = least_budget(solver_, rest);
  if (least.best) return *least.best;
  if (least.stop_cause) throw Stopped(*least.stop_cause);
  return least;
}

// The solver's own plan is the quickest to find, and a player who takes hints keeps to it.
Solution Challenge::complete_after(std::size_t made) const {
  Plan begun = weighings();
  begun.resize(made);
  Solution whole = solve_after(0);
  if (!whole.plan || std::ranges::mismatch(begun, *whole.plan).in1 == begun.end()) return whole;
  const Knowledge& start = multiplied_out(knowledge(0));
  const Budget more = left_after(made).value_or(*whole.budget);
  const Result result = plans::Exhaustion::complete(start, begun, more, solver_.search().settings);
  return budget_ || result.won() ? Posed{start, true}.solution_of(result, more) : Solution{};
}

// The present outcomes come first also under a plan, as they give the better reason.
Challenge::Prospect Challenge::decide_after(std::size_t made) const {
  Solution rest = solve_after(made);
  if (!rules_.fixed || made == 0 || rest.verdict == Verdict::impossible)
    return {made, std::move(rest)};
  return {made, complete_after(made), true};
}

Challenge::Prospect Challenge::try_after(std::size_t made) const {
  try {
    return decide_after(made);
  } catch (const Stopped&) {
    return {made};
  } catch (const BadInput&) {  // a budget or a position past the limits
    return {made};
  }
}

// A plan that fails on some outcomes stays lost. A strategy is saved by a kinder outcome.
Challenge::Prospect Challenge::prospect() const {
  Prospect prospect = [&] {
    const Watch watch(within(patience_));
    return try_after(records_.size());
  }();
  const Watch watch(within(patience_));
  const auto lost_after = [&](std::size_t made) {
    Prospect earlier = try_after(made);
    if (earlier.rest.verdict != Verdict::impossible) return false;
    prospect = std::move(earlier);
    return true;
  };
  if (rules_.fixed && prospect.rest.verdict != Verdict::feasible) {
    for (std::size_t made = 0; made < records_.size() && !lost_after(made);) ++made;
  } else if (prospect.rest.verdict == Verdict::impossible) {
    while (prospect.made > 0 && lost_after(prospect.made - 1)) continue;
  }
  return prospect;
}

std::optional<Weighing> Challenge::hint() const {
  if (over()) return std::nullopt;
  const Solution rest = decide_after(records_.size()).rest;
  if (rest.verdict != Verdict::feasible) return std::nullopt;
  if (rest.plan) return rest.plan->at(records_.size());
  return Posed{knowledge(), rules_.fixed}.strategy(solver_, rest).weighing();
}

}  // namespace assay::web
