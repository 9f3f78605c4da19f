#include "search/games/survey.hpp"

#include <algorithm>
#include <bit>

#include "search/games/choices.hpp"
#include "search/games/split.hpp"
#include "search/games/unfold.hpp"
#include "search/runtime/tuning.hpp"

namespace assay::games {
namespace {

// A pass goes depth first, and takes each position that it meets again for lost. If it finds no new
// win, that was right, and the positions that failed with every test are a trap.
class Surveyor {
 public:
  Surveyor(const Board& board, StepMeter& meter) : board_(board), meter_(meter) {}

  // Empty if the position can be won.
  Trap trap_in(Position position) {
    for (std::size_t wins = kHuge; std::exchange(wins, won_.size()) != won_.size();) {
      met_.clear();
      failed_.clear();
      small_.clear();
      if (visit(position, 0)) return {};
    }
    const auto within = [&](const States& one) { return covers(position, one); };
    std::iter_swap(failed_.begin(), std::ranges::find_if(failed_, within));
    return failed_;
  }

  Test choice(Position position) const { return won_.find(position)->second; }

 private:
  bool visit(Position position, int depth) {
    if (won_.contains(position)) return true;
    meter_.spend(position.size());
    if (!met_.emplace(copy_of(position), true).second ||
        std::ranges::any_of(small_, [&](const States& one) { return covers(position, one); }))
      return false;
    if (depth > tuning::kDeepestSurvey) throw CutShort();
    meter_.spend(position.size() * board_.masks.padded_tests() / kLanes);

    Choices choices(board_, position, kNoBudget);
    Splitter splitter(board_.arena);
    for (std::size_t rank = 0; rank < choices.size(); ++rank) {
      if (choices.ruled_out(rank)) continue;
      const auto children = splitter.children(position, choices[rank]);
      auto stuck = std::ranges::find_if(children, [&](const Branch& child) {
        return child.position.size() >= position.size() && covers(child.position, position);
      });
      const bool idle = stuck != children.end();
      if (!idle)
        stuck = std::ranges::find_if(
            children, [&](const Branch& child) { return !visit(child.position, depth + 1); });
      if (stuck == children.end()) return won_.emplace(copy_of(position), choices[rank]), true;
      if (!idle && covers(position, stuck->position) && !covers(stuck->position, position))
        return false;
      choices.rule_out(idle ? position : stuck->position);
      if (rank == 0) choices.rank_the_rest(nullptr);
    }
    failed_.push_back(copy_of(position));
    if (position.size() <= tuning::kSmallTrap) small_.push_back(failed_.back());
    return false;
  }

  const Board& board_;
  StepMeter& meter_;
  PositionMap<Test> won_;
  PositionMap<bool> met_;
  Trap failed_;
  Trap small_;
};

// Drops states from the start of a trap while it is still one, so that people can see why.
Trap simplified(const Board& board, Trap trap) {
  const Arena& arena = board.arena;
  StepMeter meter(tuning::kStepsToSimplify);
  Surveyor surveyor(board, meter);
  const auto is_trapped = [&](Block block) {
    Trap smaller = arena.settled(block) ? Trap{} : surveyor.trap_in(block);
    return !smaller.empty() && (trap = std::move(smaller), true);
  };
  try {
    if (!any_block(States(trap.front()), is_trapped)) return trap;
    States kept = copy_of(blocks_of(trap.front()).front());
    for (std::size_t stride = std::bit_floor(kept.size()); stride > 0; stride /= 2) {
      for (std::size_t end = kept.size(); end >= stride; end -= stride) {
        States fewer = kept;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(end - stride),
                    fewer.begin() + static_cast<std::ptrdiff_t>(end));
        if (is_trapped(fewer)) kept = std::move(fewer);
      }
    }
  } catch (const CutShort&) {  // what has been dropped so far will do
  }
  return trap;
}

}  // namespace

Survey survey(const Board& board, StepMeter& meter) {
  const Arena& arena = board.arena;
  Surveyor surveyor(board, meter);
  if (Trap trap = surveyor.trap_in(arena.start()); !trap.empty())
    return {.trap = simplified(board, std::move(trap))};
  Stabiliser none(nullptr);
  return {unfold(arena, kNoBudget, false, none, [&](Position position, Budget, Stabiliser&) {
    return surveyor.choice(position);
  })};
}

}  // namespace assay::games
