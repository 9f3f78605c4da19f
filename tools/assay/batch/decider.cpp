#include "tools/assay/batch/decider.hpp"

#include <fmt/core.h>

#include <chrono>
#include <vector>

#include "engine/base/errors.hpp"
#include "engine/base/joined.hpp"
#include "engine/game/names.hpp"
#include "search/proof/certificate.hpp"
#include "tools/assay/process/allocations.hpp"
#include "tools/assay/process/attempt.hpp"
#include "tools/assay/process/output.hpp"
#include "tools/assay/process/signals.hpp"
#include "tools/assay/wording/wording.hpp"

namespace assay::cli {

OptionGroup batch_options() {
  return {"Batch runs",
          {{"store", "DIR", "Keep each decided cell in DIR, and reuse the cells that are there."},
           {"certificates", "", "Keep each cell's certificate in the store too, for assay-check."},
           {"shard", "I/N", "Do only share I (from 1) of N, and print only that."}}};
}

Decider::Decider(const Arguments& arguments, Resources& resources)
    : resources_(resources), keep_certificates_(arguments.has("certificates")) {
  if (const auto folder = arguments.text("store")) store_.emplace(*folder);
  if (keep_certificates_ && !store_)
    throw BadInput("--certificates needs --store DIR to keep them in");
}

Solution Decider::operator()(const Rules& rules, Budget budget) {
  try {
    return recall_or_search(rules, budget);
  } catch (const NoCases&) {
    throw;
  } catch (...) {
    abandoned_ = true;
    throw;
  }
}

Solution Decider::recall_or_search(const Rules& rules, Budget budget) {
  const std::optional<Solution> stored = store_ ? store_->load(rules, budget) : std::nullopt;
  if (stored && (!keep_certificates_ || exists(store_->certificate_path(rules, budget)))) {
    return *stored;
  }

  Stop stop = resources_.fresh_stop();
  stop.interrupted = [this] { return interrupted() || abandoned_; };
  const auto start = std::chrono::steady_clock::now();
  Solution solution = search(rules, budget, stop);
  if (solution.verdict == Verdict::unknown) {
    note(*solution.stop_cause);
    return stored.value_or(solution);
  }
  if (store_) {
    const bool costly = std::chrono::steady_clock::now() - start > std::chrono::milliseconds(100);
    store_->save(rules, solution, costly);
    if (keep_certificates_) keep_certificate(rules, solution, stop);
  }
  return solution;
}

Solution Decider::search(const Rules& rules, Budget budget, const Stop& stop) {
  Solution solution{.budget = budget, .stop_cause = StopCause::signal};
  if (stop.interrupted()) return solution;
  try {
    const auto cause = attempt([&] { solution = solve(resources_.solver(), rules, budget, stop); });
    if (cause) solution.stop_cause = cause;
  } catch (const PositionTooLarge&) {
    solution.stop_cause = StopCause::position_size;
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
    report(fmt::format("{} in {}: {}", counted(rules.coins, "coin"),
                       counted(*solution.budget, "weighing"), refusal.what()));
  }
}

void Decider::note(StopCause cause) {
  stop_causes_ |= 1U << static_cast<unsigned>(cause);
  if (cause == StopCause::memory) release_free_memory();
}

ExitStatus Decider::conclude() {
  // A page unfolds its strategies after the last cell, and a signal cuts that short too.
  if (interrupted()) note(StopCause::signal);
  std::vector<std::string_view> causes;
  for (std::size_t cause = 0; cause < kNames<StopCause>.size(); ++cause) {
    if ((stop_causes_ >> cause & 1U) != 0) causes.push_back(to_text(static_cast<StopCause>(cause)));
  }
  if (causes.empty()) return ExitStatus::ok;
  report(fmt::format("some cells{} are unfinished: {}",
                     keep_certificates_ ? " or their certificates" : "", joined(causes, "; ")));
  return ExitStatus::undecided;
}

}  // namespace assay::cli
