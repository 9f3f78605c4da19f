#include "tools/assay/batch/decider.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <vector>

#include "assay/answer.hpp"
#include "assay/errors.hpp"
#include "assay/solve.hpp"
#include "engine/base/joined.hpp"
#include "search/least_budget.hpp"
#include "search/runtime/limits.hpp"
#include "tools/assay/process/allocations.hpp"
#include "tools/assay/process/output.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::cli {

OptionGroup batch_options() {
  return {"Batch runs",
          {{.name = "store",
            .value = "DIR",
            .help = "Keep each decided cell in DIR, and reuse the cells that are there.",
            .role = FileRole::store},
           {"certificates", "", "Keep each cell's certificate in the store too, for assay-check."},
           {"shard", "I/N", "Do only share I (from 1) of N, and print only that."},
           total_time_option()}};
}

Decider::Decider(const Arguments& arguments, Resources& resources)
    : resources_(resources), keep_certificates_(arguments.has("certificates")) {
  if (const auto folder = arguments.text("store")) store_.emplace(*folder);
  if (keep_certificates_ && !store_)
    throw BadInput("--certificates needs --store DIR to keep them in");
}

Solution Decider::operator()(const Rules& rules, Budget budget) {
  const Stop stop = stop_of_a_cell();
  // Throwing takes time, and millions of cells may be left.
  const std::optional<StopCause> over = stop.interrupted() ? std::optional(StopCause::signal)
                                        : resources_.out_of_time() ? std::optional(StopCause::time)
                                                                   : std::nullopt;
  Solution solution{.budget = budget};
  const std::optional<StopCause> cause = guarded([&] {
    solution = recall_or_search(rules, budget, stop, [&] {
      return over ? Solution{.budget = budget, .stop_cause = over}
                  : solve(resources_.solver(), rules, budget, stop);
    });
  });
  if (cause) solution.stop_cause = cause;
  return solution;
}

// Each budget that it decides is a cell of the store, as in a table of verdicts.
LeastCell Decider::least(const Rules& rules) {
  const Stop stop = stop_of_a_cell();
  LeastCell cell{rules.coins, rules.reference};
  Solution solution;
  const BudgetHooks hooks{
      .on_narrowing =
          [&](const Solution& so_far) {
            if (!cell.counting_bound) cell.counting_bound = so_far.budget;
            solution = so_far;
          },
      .around = [&](Budget budget,
                    const auto& search) { return recall_or_search(rules, budget, stop, search); }};
  if (stop.interrupted() || resources_.out_of_time()) {
    solution.stop_cause = stop.interrupted() ? StopCause::signal : StopCause::time;
  } else {
    const std::optional<StopCause> cause = guarded([&] {
      try {
        const Watch watch(stop.poll());
        solution = least_budget(resources_.solver(), rules, hooks);
      } catch (const BudgetTooLarge&) {
        past_the_budget_limit_ = true;
        solution.budget = kMaxBudget + 1;
      }
    });
    if (cause) solution.stop_cause = cause;
  }

  cell.never = solution.verdict == Verdict::impossible;
  cell.at_least = solution.budget.value_or(0);
  const Solution& best = solution.best ? *solution.best : solution;
  if (best.verdict == Verdict::feasible) cell.at_most = best.budget;
  if (store_) {
    // The lower end keeps neither a strategy from the upper end, nor what counting refutes.
    if (best.verdict == Verdict::feasible && !store_->load(rules, *best.budget))
      store_->save(rules, best, true);
    if (keep_certificates_ && cell.at_least > 0 && cell.at_least == cell.counting_bound)
      (*this)(rules, cell.at_least - 1);
    if (!cell.proved()) narrow_by_the_store(rules, cell);
  }
  if (solution.stop_cause && (!cell.proved() || keep_certificates_)) note(*solution.stop_cause);
  return cell;
}

void Decider::narrow_by_the_store(const Rules& rules, LeastCell& cell) const {
  for (const Budget budget : store_->budgets(rules)) {
    const std::optional<Solution> stored = store_->load(rules, budget);
    if (!stored) continue;
    if (stored->verdict == Verdict::feasible) {
      cell.at_most = std::min(budget, cell.at_most.value_or(budget));
    } else {
      cell.at_least = std::max(budget + 1, cell.at_least);
      cell.never = cell.never || holds_for_any_budget(stored->reason);
    }
  }
}

Stop Decider::stop_of_a_cell() const {
  Stop stop = resources_.fresh_stop();
  stop.interrupted = [this] { return resources_.stop().interrupted() || abandoned_; };
  return stop;
}

// Returns what stopped the work, if anything did.
std::optional<StopCause> Decider::guarded(const std::function<void()>& work) {
  std::optional<StopCause> cause;
  try {
    cause = attempt(work);
  } catch (const PositionTooLarge&) {
    cause = StopCause::position_size;
  } catch (const NoCases&) {
    throw;
  } catch (...) {
    abandoned_ = true;
    throw;
  }
  if (cause) note(*cause);
  return cause;
}

// `search` may end as unknown, or throw.
Solution Decider::recall_or_search(const Rules& rules, Budget budget, const Stop& stop,
                                   const std::function<Solution()>& search) {
  const std::optional<Solution> stored = store_ ? store_->load(rules, budget) : std::nullopt;
  const bool certified = !keep_certificates_ || store_->has_certificate(rules, budget);
  if (stored && certified) return *stored;

  const auto start = std::chrono::steady_clock::now();
  Solution solution;
  if (stored) {
    guarded([&] { solution = search(); });  // only the certificate is at stake
  } else {
    solution = search();
  }
  if (solution.verdict == Verdict::unknown) {
    if (solution.stop_cause) note(*solution.stop_cause);
    return stored.value_or(solution);
  }
  if (store_) {
    const bool costly = std::chrono::steady_clock::now() - start > std::chrono::milliseconds(100);
    store_->save(rules, solution, costly);
    if (!certified) keep_certificate(rules, solution, stop);
  }
  return solution;
}

void Decider::keep_certificate(const Rules& rules, const Solution& solution, const Stop& stop) {
  Output output(store_->certificate_path(rules, *solution.budget).string());
  try {
    const std::optional<StopCause> cause = attempt([&] {
      write_certificate(output.stream(), resources_.solver(), rules, solution, true, stop);
      output.commit();
    });
    if (cause) note(*cause);
  } catch (const BadInput& refusal) {
    refused_a_certificate_ = true;
    report(fmt::format("{} in {}: {}", counted(rules.coins, "coin"),
                       counted(*solution.budget, "weighing"), refusal.what()));
  }
}

void Decider::note(StopCause cause) {
  stop_causes_ |= 1U << static_cast<unsigned>(cause);
  if (cause == StopCause::memory) release_free_memory();
}

ExitStatus Decider::conclude() {
  std::vector<std::string_view> causes;
  for (std::size_t cause = 0; cause < kNames<StopCause>.size(); ++cause) {
    if ((stop_causes_ >> cause & 1U) != 0) causes.push_back(to_text(static_cast<StopCause>(cause)));
  }
  const std::string too_long =
      fmt::format("a puzzle needs more than {} weighings, the limit", kMaxBudget);
  if (past_the_budget_limit_) causes.emplace_back(too_long);
  if (causes.empty()) return refused_a_certificate_ ? ExitStatus::bad_input : ExitStatus::ok;
  report(fmt::format("some cells{} are unfinished: {}",
                     keep_certificates_ ? " or their certificates" : "", joined(causes, "; ")));
  return ExitStatus::undecided;
}

}  // namespace assay::cli
