#include "search/games/posed.hpp"

#include <algorithm>

#include "search/games/tree_search.hpp"
#include "search/games/unfold.hpp"

namespace assay::games {

Posed::Posed(const Solver& solver, const Puzzle& puzzle)
    : board_(puzzle, solver.search().settings), reach_(board_.reach_of(board_.arena.start())) {
  if (!board_.uses(Idea::symmetries)) symmetries_ = nullptr;
}

bool Posed::counted_out(Budget budget) {
  if (board_.uses(Idea::volumes)) board_.volumes.prepare(budget);
  return labels_in(arena(), arena().start()) > board_.capacity(reach_, budget) ||
         board_.exceeds_its_room(arena().start(), budget);
}

Budget Posed::least_by_counting() {
  if (arena().settled(arena().start())) return 0;
  Budget budget = 1;
  while (budget < kMaxBudget && counted_out(budget)) ++budget;
  return budget;
}

Result Posed::decide(Budget budget, const Context& context) {
  Stabiliser none(nullptr);
  if (arena().settled(arena().start())) return Win(unfold(arena(), budget, true, none, {}));
  Round round{.context = context, .sections = Section::game, .budget = budget, .game = this};
  for (;; ++round.effort)
    if (Result result = run(round); !result.open()) return result;
}

// A survey that took more steps than this budget is worth stays hidden from it, so what a budget
// comes to does not depend on those that were asked before.
std::shared_ptr<const Survey> Posed::survey_for(Budget budget) {
  const std::uint64_t steps = tuning::survey_steps(
      Count{arena().states()} * board_.masks.padded_tests(), budget - least_by_counting());
  std::unique_lock lock(mutex_);
  if (!survey_ && steps > survey_steps_) {
    lock.unlock();
    StepMeter meter(steps);
    std::shared_ptr<const Survey> found;
    try {
      found = std::make_shared<const Survey>(survey(board_, meter));
    } catch (const CutShort&) {  // so it stays null
    }
    lock.lock();
    if (!survey_) survey_steps_ = found ? meter.spent() : std::max(steps, survey_steps_);
    if (!survey_) survey_ = found;
  }
  return survey_steps_ <= steps ? survey_ : nullptr;
}

std::shared_ptr<const Group> Posed::symmetries() {
  if (const std::scoped_lock lock(mutex_); symmetries_) return *symmetries_;
  std::shared_ptr<const Group> found = symmetries_of(arena());
  const std::scoped_lock lock(mutex_);
  return symmetries_.emplace(std::move(found));
}

bool Posed::run_until_symmetries_pay(const Context& context,
                                     const std::function<void(const Context&, Stabiliser&)>& work) {
  std::unique_lock lock(mutex_);
  const bool waits = !symmetries_ && !context.aside();
  Stabiliser known(symmetries_.value_or(nullptr));
  lock.unlock();
  if (!waits) return work(context, known), true;

  const std::uint64_t due =
      board_.settings.polls_before_symmetries(Count{arena().states()} * arena().tests());
  if (polls_ >= due) return false;
  const Watch watch([&, outer = Watch::current()] {
    if (outer) (*outer)();
    if (++polls_ > due) throw CutShort();
  });
  try {
    return work(Context(context.search()), known), true;
  } catch (const CutShort&) {
    return false;
  }
}

Result look_for_a_trap(Round& round) {
  const std::shared_ptr<const Survey> found = round.game->survey_for(round.budget);
  if (found && found->strategy && found->strategy->weighings <= round.budget)
    return Win(found->strategy);
  return by_bound<Idea::dead_ends>(round.settings(), [&] { return found && !found->trap.empty(); });
}

Result count_the_labels(Round& round) {
  const bool counted_out = round.game->counted_out(round.budget);  // which prepares the volumes
  return by_bound<Idea::counting>(round.settings(), [&] { return counted_out; });
}

void find_the_symmetries(Round& round) {
  if (round.effort > 0) round.game->symmetries();
}

Result try_all_tests(Round& round) {
  const Arena& arena = round.game->arena();
  const TreeSearch search(round.game->board());
  Result result;
  round.game->run_until_symmetries_pay(round.context, [&](const Context& context, Stabiliser& all) {
    if (Result root = search.decide(arena.start(), round.budget, {context, all}); !root.won()) {
      result = std::move(root);
      return;
    }
    result = Win(unfold(arena, round.budget, true, all, [&](Position at, Budget left, auto& above) {
      Test first = 0;
      (void)search.try_each_test(at, left, {context, above}, first).win();
      return first;
    }));
  });
  return result;
}

}  // namespace assay::games
