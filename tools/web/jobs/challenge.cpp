#include "tools/web/jobs/challenge.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "search/adaptive/in_parallel.hpp"
#include "search/fixed/by_weighing/exhaust.hpp"
#include "search/least_budget.hpp"
#include "search/runtime/patience.hpp"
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

struct Challenge::Ending {
  std::vector<Record> records;
  Knowledge knowledge;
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
  std::vector<Record> way;
  std::optional<Ending> worst;
  find_worst(plan, way, knowledge(0), worst);
  records_ = std::move(worst.value().records);
  knowledge_.push_back(std::move(worst->knowledge));
}

// No weighing adds a case or unsettles an answer, so an ending is no worse than its beginnings.
void Challenge::find_worst(const Plan& plan, std::vector<Record>& way, const Knowledge& reached,
                           std::optional<Ending>& worst) const {
  stop_.check();
  if (worst && cases_unsettled(reached) <= cases_unsettled(worst->knowledge)) return;
  if (way.size() == plan.size()) {
    worst = Ending{way, reached};
    return;
  }
  for (const Outcome outcome : kOutcomes) {
    way.push_back({plan[way.size()], outcome});
    if (const auto next = reached.after(way.back().weighing, outcome, stop_.poll()))
      find_worst(plan, way, *next, worst);
    way.pop_back();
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

Solution Challenge::solve_after(std::size_t made, const Stop& stop) const {
  const Posed rest(rules_, knowledge(made));
  if (const std::optional<Budget> left = left_after(made)) return rest.decide(solver_, *left, stop);
  Solution least = least_budget(solver_, rest, stop);
  if (least.best) return *least.best;
  if (least.stop_cause) throw Stopped(*least.stop_cause);
  return least;
}

// The solver's own plan is the quickest to find, and a player who takes hints keeps to it.
Solution Challenge::complete_after(std::size_t made, const Stop& stop) const {
  Plan begun = weighings();
  begun.resize(made);
  Solution whole = solve_after(0, stop);
  if (!whole.plan || std::ranges::mismatch(begun, *whole.plan).in1 == begun.end()) return whole;
  const Knowledge& start = knowledge(0).multiplied_out(stop.poll());
  const Budget more = left_after(made).value_or(*whole.budget);
  if (auto plan = fixed::completed_plan(start, begun, more, settings_of(solver_), stop.poll()))
    return {Verdict::feasible, Reason::found, more, {}, std::move(plan)};
  return budget_ ? Solution{Verdict::impossible, Reason::search, more} : Solution{};
}

// The present outcomes come first also under a plan, as they give the better reason.
Challenge::Prospect Challenge::decide_after(std::size_t made, const Stop& stop) const {
  if (left_after(made) == 0 && !knowledge(made).settled())
    return {made, {Verdict::impossible, Reason::counting, 0}};
  Solution rest = solve_after(made, stop);
  if (!rules_.fixed || made == 0 || rest.verdict == Verdict::impossible)
    return {made, std::move(rest)};
  return {made, complete_after(made, stop), true};
}

Challenge::Prospect Challenge::try_after(std::size_t made, const Stop& stop) const {
  try {
    return decide_after(made, stop);
  } catch (const Stopped&) {
    return {made};
  } catch (const BadInput&) {  // a budget or a position past the limits
    return {made};
  }
}

// A plan that fails on some outcomes stays lost. A strategy is saved by a kinder outcome.
Challenge::Prospect Challenge::prospect() const {
  Prospect prospect = try_after(records_.size(), within(patience_, stop_));
  const Stop stop = within(patience_, stop_);
  const auto lost_after = [&](std::size_t made) {
    Prospect earlier = try_after(made, stop);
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
  const Solution rest = decide_after(records_.size(), stop_).rest;
  if (rest.verdict != Verdict::feasible) return std::nullopt;
  if (rest.plan) return rest.plan->at(records_.size());
  return Posed(rules_, knowledge()).strategy(solver_, rest, stop_).weighing();
}

}  // namespace assay::web
