#include "search/listed/short_list.hpp"

#include <algorithm>
#include <numeric>

#include "search/listed/coin_climb.hpp"
#include "search/runtime/tuning.hpp"

namespace assay {
namespace {

Placement placement_of(const Position& position, const CaseMatrix& matrix,
                       const CoinWeighing& weighing) {
  std::vector<Coins> ends(position.sizes.size());
  std::partial_sum(position.sizes.begin(), position.sizes.end(), ends.begin());
  Placement placement(ends.size());
  for (int coin = 0; coin < matrix.coins; ++coin) {
    Cut& cut = placement[std::ranges::upper_bound(ends, matrix.suspects[coin]) - ends.begin()];
    if (weighing.sides[coin] != 0) ++(weighing.sides[coin] > 0 ? cut.left : cut.right);
  }
  return placement;
}

}  // namespace

std::vector<LastBlock> last_blocks(const Position& position, Budget budget,
                                   std::span<const UntouchedCoin> untouched) {
  const Count cases = position.cases();
  std::vector<LastBlock> blocks;
  LastBlock block;
  for (const UntouchedCoin& coin : untouched) {
    block.cases *= coin.ways();
    block = {block.coins + 1, block.cases, budget_for(block.cases)};
    if (block.cases >= tuning::kLeastCasesOfALastBlock && block.cases < cases &&
        block.budget + budget_for(cases / block.cases) <= budget)
      blocks.insert(blocks.begin(), block);
  }
  return blocks;
}

// A weighing costs the cases of its fullest outcome, and a toll that is the higher the shorter it
// leaves the list. Even cuts of a short list are easy to find, but they end in one of a few cases,
// which no weighing cuts evenly: three coins against three leave 22 cases of 64.
std::optional<Placement> weigh_the_list(const Position& position, Budget budget,
                                        std::span<const UntouchedCoin> untouched,
                                        const LastBlock& block, std::uint64_t seed) {
  const Count cases = position.cases();
  const Count room =
      std::min(cases - 1, multiply(power_of_three(budget - 1 - block.budget), block.cases));
  const Count aim = cases / 3 + (room - cases / 3) / tuning::kSharesOfTheRoom;
  Count listed = cases;
  for (const UntouchedCoin& coin : untouched) listed /= coin.ways();
  if (listed > tuning::kMostListedCases || position.suspects() > tuning::kMostListedCoins)
    return std::nullopt;

  CaseMatrix matrix;
  matrix.list(position, untouched);
  CoinWeighing weighing;
  Random random(seed);
  std::optional<Placement> best;
  Count least = kHuge;
  for (int drawn = 0;; matrix.draw(), ++drawn) {
    const bool last = matrix.undrawn.size() == block.coins;
    const Count toll = last ? 0 : matrix.factor / 2;
    for (int climb = 0; climb < tuning::kClimbsOnAList && least > aim; ++climb) {
      Watch::poll();
      const Count most = std::min(room, least - std::min(least, 1 + toll));
      const ClimbLimits limits{
          .room = static_cast<int>(std::min<Count>(most / matrix.factor, matrix.cases)),
          .steps = tuning::kPatienceOnAList * tuning::steps_of_a_listed_climb(matrix.coins, 0),
          .scattered = climb > 0,
          .pinned = drawn};
      if (3 * limits.room < matrix.cases || !climb_coins(matrix, limits, random, weighing))
        continue;
      best = placement_of(position, matrix, weighing);
      least = std::ranges::max(weighing.counts) * matrix.factor + toll;
    }
    if (last || least <= aim || drawn == tuning::kMostDrawnAtOnce ||
        matrix.cases > (best ? tuning::kLongEnoughList : tuning::kLongestList))
      return best;
  }
}

}  // namespace assay
