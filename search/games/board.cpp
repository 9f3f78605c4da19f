#include "search/games/board.hpp"

#include <atomic>
#include <numeric>

#include "engine/base/watch.hpp"

namespace assay::games {

Board::Board(const Puzzle& puzzle, const Settings& given)
    : settings(given), arena(puzzle), masks(arena, uses(Idea::vectors)), volumes(arena) {
  static std::atomic<std::uint64_t> boards{0};
  serial_ = ++boards;
  if (arena.shrinks()) return;
  States all(arena.states());
  std::iota(all.begin(), all.end(), 0);
  whole_ = reach_of(all);
}

Reach Board::reach_of(Block block) const {
  if (whole_) return *whole_;
  Tally labels;
  labels.take(masks, block, Tally::Of::labels);
  return {arena, labels};
}

void Board::charge(Position position) const {
  constexpr std::size_t kUpkeep = 4;
  Watch::count((position.size() + kUpkeep) * (masks.padded_tests() / 8 + kUpkeep));
}

}  // namespace assay::games
