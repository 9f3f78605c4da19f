#include "tools/assay/batch/stored_search.hpp"

#include "assay/errors.hpp"
#include "search/share.hpp"
#include "tools/assay/process/output.hpp"
#include "tools/formats/strings/quote.hpp"

namespace assay::cli {

OptionGroup stored_search_options() {
  return {"Long runs",
          {{.name = "store",
            .value = "DIR",
            .help = "Keep the finished parts of the search in DIR, and reuse those that are there.",
            .role = FileRole::store},
           {"shard", "I/N",
            "Do only share I (from 1) of N, into the store, and print nothing. A last run without "
            "it gives the result."}}};
}

StoredSearch::StoredSearch(const std::filesystem::path& folder, const Rules& rules,
                           Resources& resources)
    : rules_(rules),
      resources_(resources),
      cells_(folder),
      parts_(cells_.parts_folder(rules, resources.solver().options().seed)) {
  resources_.solver().search().parts = &parts_;
}

StoredSearch::~StoredSearch() { resources_.solver().search().parts = nullptr; }

// A feasible cell has no strategy, so only an impossible one spares the search.
Solution StoredSearch::solve(Budget budget) {
  const std::optional<Solution> cell = cells_.load(rules_, budget);
  if (cell && cell->verdict == Verdict::impossible) return *cell;
  parts_.want_all_from(budget - 1);
  Solution solution = assay::solve(resources_.solver(), rules_, budget, resources_.stop());
  if (!cell && solution.verdict != Verdict::unknown) cells_.save(rules_, solution, false);
  return solution;
}

void StoredSearch::do_share(const Shard& shard, std::optional<Budget> budget) try {
  const Watch watch = resources_.watch();
  const Posed puzzle = Posed::of(resources_.solver(), rules_);
  if (puzzle.fixed || puzzle.is_product()) return report(kHasNoParts);

  const Owns owns = [&](std::uint64_t hash) { return shard.owns(hash); };
  for (Budget at = budget.value_or(puzzle.least_by_counting()); at <= budget.value_or(kMaxBudget);
       ++at) {
    const auto is_feasible = [&] {
      const std::optional<Solution> cell = cells_.load(rules_, at);
      return cell && cell->verdict == Verdict::feasible;
    };
    const ShareEnd end =
        assay::do_share(resources_.solver(), puzzle, at, owns, shard.count, is_feasible);
    if (end == ShareEnd::won) cells_.save(rules_, {Verdict::feasible, Reason::found, at}, false);
    if (end != ShareEnd::refuted) return;
  }
} catch (const PositionTooLarge&) {
  throw Stopped(StopCause::position_size);
}

}  // namespace assay::cli
