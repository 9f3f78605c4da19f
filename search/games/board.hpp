// An arena with the tables that its searches share.
#pragma once

#include <cstdint>
#include <optional>

#include "search/games/capacity.hpp"
#include "search/games/volumes.hpp"
#include "search/runtime/key.hpp"
#include "search/runtime/settings.hpp"

namespace assay::games {

// A budget that never runs out.
inline constexpr Budget kNoBudget = kMaxBudget + 1;

constexpr Budget one_less(Budget budget) { return budget == kNoBudget ? budget : budget - 1; }

struct Board {
  Board(const Puzzle& puzzle, const Settings& given);
  Board(const Board&) = delete;
  Board& operator=(const Board&) = delete;

  bool uses(Idea idea) const { return settings.is_on(idea); }

  // For a block and all that can follow it, given the tally of its labels.
  Reach reach_of(const Tally& labels) const { return whole_ ? *whole_ : Reach(arena, labels); }
  Reach reach_of(Block block) const;

  Count capacity(const Reach& reach, Budget budget) const {
    return budget == kNoBudget || (budget > 0 && !uses(Idea::counting)) ? kHuge
                                                                        : reach.capacity(budget);
  }

  bool exceeds_its_room(Block block, Budget budget) const {
    return volumes.known(budget) && volumes.of(block, budget) > volumes.room(budget);
  }

  // For the table, which other games share; `width` is 0 for a win, and else as in totals.hpp.
  Key key(Position position, Budget budget, std::size_t width = 0) const {
    return {serial_, width, budget, position};
  }

  // Tells the Watch of a tally.
  void charge(Position position) const;

  const Settings& settings;
  const Arena arena;
  const Masks masks;
  mutable Volumes volumes;

 private:
  std::uint64_t serial_;
  std::optional<Reach> whole_;  // where a move may leave a block
};

}  // namespace assay::games
