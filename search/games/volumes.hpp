// Counting where a case reaches many leaves, as under lies: Berlekamp's volume, for any table.
//
// Let K be the most outcomes of a test. Pad a strategy to its full budget b, and follow it with
// outcomes drawn at random. A state's volume is at most K^b times the chance that it is still
// possible at the end, whatever the strategy: it is 1 for b = 0, and then the least over the tests
// of K times the mean over their outcomes. Only one label is left at the end, so the volumes of
// states with different labels add up to at most K^b.
#pragma once

#include <array>
#include <atomic>
#include <mutex>
#include <vector>

#include "search/games/arena.hpp"

namespace assay::games {

class Volumes {
 public:
  explicit Volumes(const Arena& arena) : arena_(arena) {}

  // Works out the volumes up to `budget`, if they say more than counting does.
  void prepare(Budget budget);

  // It must have been prepared.
  bool known(Budget budget) const { return budget > 0 && budget < levels_known_; }
  Count of(Block block, Budget budget) const;
  Count room(Budget budget) const { return levels_[budget].room; }

 private:
  struct Level {
    std::vector<Count> volumes;
    Count room = 1;
  };

  Level above(const Level& below) const;

  const Arena& arena_;
  std::mutex mutex_;
  std::array<Level, 64> levels_;
  std::atomic<Budget> levels_known_{0};
  std::atomic<bool> ended_{false};
};

}  // namespace assay::games
