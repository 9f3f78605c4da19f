#include "search/share.hpp"

#include <algorithm>

#include "search/bounds/counting.hpp"

namespace assay {
namespace {

struct Sharer {
  const Context& context;
  const Owns& owns;

  Result run_a_round(const Position& position, Budget budget, int effort,
                     SharedRound& share) const {
    Round round{context,
                Section::position,
                budget,
                effort,
                nullptr,
                &position,
                seed_of(Key(position, budget), context),
                &share};
    return run(round);
  }

  // Follows the likeliest weighing of each position `depth` levels down, and searches its own
  // positions there. Returns whether it won them all.
  bool win_own_parts(const Position& position, Budget budget, Budget depth) const {
    if (depth == 0)
      return !owns(Key(position, budget).hash) || decide(position, budget, 0, context).won();
    std::vector<Position> branches;
    SharedRound share{.first_branches = &branches};
    if (const Result result = run_a_round(position, budget, 0, share); !result.open())
      return result.won();
    return !branches.empty() && std::ranges::all_of(branches, [&](const Position& branch) {
      return win_own_parts(branch, budget - 1, depth - 1);
    });
  }
};

}  // namespace

// A large strategy is nearly always found in the first round, below one first weighing, so that
// round is cut some way down. Later rounds go through many first weighings, and deal those out.
ShareEnd do_share(const Solver& solver, const Posed& puzzle, Budget budget, const Owns& owns,
                  std::size_t shares, const std::function<bool()>& decided_elsewhere) {
  const Context context(solver.search());
  const Position& position = puzzle.start.position();
  const Result bounded = decide(puzzle.start, Section::start, budget, context, 0);
  if (bounded.won()) return ShareEnd::won;
  if (holds_for_any_budget(puzzle.solution_of(bounded, budget).reason)) return ShareEnd::enough;
  const bool more_may_help = static_cast<Count>(budget) < most_weighings(position);
  const ShareEnd refuted = more_may_help ? ShareEnd::refuted : ShareEnd::enough;
  if (lost_on_sight(position, budget, context.settings()).lost()) return refuted;

  PartStore& parts = *context.search().parts;
  const Budget depth = std::clamp(least_by_counting(position) - tuning::kLeastBudgetOfAPart, 0,
                                  budget_for(shares * tuning::kPartsOfAShare));
  parts.want_all_from(budget - std::max(1, depth));
  const Sharer sharer{context, owns};
  for (int effort = 0; effort == 0 || !decided_elsewhere(); ++effort) {
    if (Round slack{context, Section::slack, budget, effort, &puzzle.start}; run(slack).won())
      return ShareEnd::won;
    if (effort == 0 && depth > 0) {
      if (sharer.win_own_parts(position, budget, depth)) return ShareEnd::enough;
      continue;
    }
    SharedRound share{owns};
    const std::optional<Decision> known = parts.find(Key(position, budget));
    const Result result = effort == 0 ? decide(position, budget, 0, context)
                          : known && known->effort >= effort
                              ? known->result
                              : sharer.run_a_round(position, budget, effort, share);
    if (result.won()) return ShareEnd::won;
    if (result.lost() || share.own_refuted) return refuted;
  }
  return ShareEnd::enough;
}

}  // namespace assay
