#include "search/games/volumes.hpp"

#include <algorithm>
#include <utility>

#include "engine/base/count.hpp"
#include "engine/base/watch.hpp"

namespace assay::games {

// No lock is held during a poll, which may lend the thread to another search of the same game.
void Volumes::prepare(Budget budget) {
  const Count outcomes = arena_.most_outcomes();
  if (!arena_.has_answers() || arena_.has_exits() || outcomes < 2 ||
      (arena_.puzzle().lies == 0 && !arena_.puzzle().table->uncertain()))
    return;
  for (Budget at = levels_known_; at <= budget && !ended_; at = levels_known_) {
    Level level = at == 0 ? Level{std::vector<Count>(arena_.states(), 1)} : above(levels_[at - 1]);
    const std::scoped_lock lock(mutex_);
    if (at != levels_known_) continue;
    if (multiply(level.room, outcomes * outcomes) == kHuge ||
        (at == 1 && std::ranges::max(level.volumes) == 1)) {
      ended_ = true;
    } else {
      levels_[at] = std::move(level);
      ++levels_known_;
    }
  }
}

Volumes::Level Volumes::above(const Level& below) const {
  const Count outcomes = arena_.most_outcomes();
  Level level{std::vector<Count>(arena_.states(), kHuge), below.room * outcomes};
  for (State state = 0; state < arena_.states(); ++state) {
    Watch::count(arena_.tests());
    for (Test test = 0; test < arena_.tests(); ++test) {
      Count sum = 0;
      Count best = 0;  // under the latest outcome: the moves come in their order
      std::uint32_t latest = 0;
      arena_.for_each_move(state, test, [&](std::uint32_t outcome, State to) {
        if (std::exchange(latest, outcome) != outcome) sum += std::exchange(best, 0);
        best = std::max(best, below.volumes[to]);
      });
      const Count volume = outcomes * (sum + best) / arena_.outcomes(test).size();
      level.volumes[state] = std::min(level.volumes[state], volume);
    }
  }
  return level;
}

Count Volumes::of(Block block, Budget budget) const {
  Count sum = 0;
  Count best = 0;
  Label latest = kNoLabel;
  for (const State state : block) {
    if (arena_.label(state) == kNoLabel) break;
    if (std::exchange(latest, arena_.label(state)) != arena_.label(state))
      sum = add(sum, std::exchange(best, 0));
    best = std::max(best, levels_[budget].volumes[state]);
  }
  return add(sum, best);
}

}  // namespace assay::games
