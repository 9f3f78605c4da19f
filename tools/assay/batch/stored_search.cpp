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

StoredSearch::StoredSearch(const std::filesystem::path& folder, const Subject& subject,
                           Resources& resources)
    : subject_(subject),
      shelf_(subject.game ? Shelf(*subject.game) : Shelf(subject.rules)),
      resources_(resources),
      cells_(folder),
      parts_(cells_.parts_folder(shelf_, resources.solver().options().seed)) {
  resources_.solver().search().parts = &parts_;
}

StoredSearch::~StoredSearch() { resources_.solver().search().parts = nullptr; }

// A feasible cell has no strategy, and no cell has the cases of a trap. Any other spares the
// search.
Solution StoredSearch::solve(Budget budget, const std::function<Solution()>& search) {
  const std::optional<Solution> cell = cells_.load(shelf_, budget);
  const bool has_names = subject_.game && cell && cell->reason == Reason::inseparable;
  if (cell && cell->verdict == Verdict::impossible && !has_names) return *cell;
  parts_.want_all_from(budget - 1);
  Solution solution = search();
  if (!cell && solution.verdict != Verdict::unknown) cells_.save(shelf_, solution, false);
  return solution;
}

void StoredSearch::do_share(const Shard& shard, std::optional<Budget> budget) try {
  const Watch watch = resources_.watch();
  Solver& solver = resources_.solver();
  const Owns owns = [&](std::uint64_t hash) { return shard.owns(hash); };
  if (subject_.game) {
    games::Posed game(solver, *subject_.game);
    return share_from(
        game.least_by_counting(), budget, [&](Budget at, const auto& decided_elsewhere) {
          return decided_elsewhere() ? ShareEnd::enough
                                     : games::do_share(solver, game, at, owns, shard.count);
        });
  }
  if (has_scale_rules(subject_.rules)) return report(kHasNoParts);
  const Posed puzzle = Posed::of(solver, subject_.rules);
  if (puzzle.fixed || puzzle.is_product()) return report(kHasNoParts);
  share_from(puzzle.least_by_counting(), budget, [&](Budget at, const auto& decided_elsewhere) {
    return assay::do_share(solver, puzzle, at, owns, shard.count, decided_elsewhere);
  });
} catch (const PositionTooLarge&) {
  throw Stopped(StopCause::position_size);
}

void StoredSearch::share_from(Budget least, std::optional<Budget> budget, const Share& share) {
  for (Budget at = budget.value_or(least); at <= budget.value_or(kMaxBudget); ++at) {
    const ShareEnd end = share(at, [&] {
      const std::optional<Solution> cell = cells_.load(shelf_, at);
      return cell && cell->verdict == Verdict::feasible;
    });
    if (end == ShareEnd::won) cells_.save(shelf_, {Verdict::feasible, Reason::found, at}, false);
    if (end != ShareEnd::refuted) return;
  }
}

}  // namespace assay::cli
