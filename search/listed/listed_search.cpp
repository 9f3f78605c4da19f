#include "search/listed/listed_search.hpp"

#include <algorithm>
#include <cassert>

#include "search/listed/coin_climb.hpp"
#include "search/listed/last_pair.hpp"
#include "search/runtime/ideas.hpp"
#include "search/runtime/tuning.hpp"

namespace assay {
namespace {

// Draws in a few untouched coins, and more if the list cannot be cut finely enough without them.
// They must go on the pans, or they were drawn for nothing.
ClimbLimits draw_for_a_fork(CaseMatrix& matrix, Budget budget) {
  const auto room = [&] {
    return static_cast<int>(
        std::min<Count>(power_of_three(budget - 1) / matrix.factor, matrix.cases));
  };
  int drawn = 0;
  for (; matrix.factor > 1; ++drawn) {
    const bool runs_low = matrix.cases / matrix.factor < tuning::kListsPerFactor;
    if ((!runs_low || drawn >= tuning::kDrawnAtAFork) && 3 * room() >= matrix.cases) break;
    matrix.draw();
  }
  return {.room = room(),
          .steps = tuning::steps_of_a_listed_climb(matrix.coins, matrix.cases * matrix.factor),
          .pinned = drawn};
}

class ListedSearch {
 public:
  ListedSearch(Budget budget, int effort, std::uint64_t seed, CoinTree* tree)
      : levels_(budget + 1), effort_(effort), random_(seed + effort), tree_(tree) {}

  ListedResult run(const Position& position) {
    CaseMatrix& root = levels_.back().matrix;
    pans_swapped_ = root.list(position, untouched_coins(position));
    const auto cases = static_cast<std::int64_t>(root.cases * root.factor);
    climbs_left_ = static_cast<std::int64_t>(tuning::scaled(8 + cases, effort_));
    const auto budget = static_cast<Budget>(levels_.size() - 1);
    return {win(budget, climbs_left_ / cases * tuning::kTriesPerFork), positions_};
  }

 private:
  struct Level {
    CaseMatrix matrix;
    CoinWeighing weighing;
  };

  // Wins the matrix of level `budget`, which has from 2 to 3^budget cases.
  bool win(Budget budget, std::int64_t tries) {
    auto& [matrix, weighing] = levels_[budget];
    ++positions_;
    ClimbLimits limits = draw_for_a_fork(matrix, budget);
    const std::size_t fork = tree_ ? tree_->forks.size() : 0;
    for (; tries > 0 && climbs_left_ > 0; --tries, limits.scattered = true) {
      if (--climbs_left_ % 1024 == 0 || matrix.words > 64) Watch::poll();
      if (!climb_coins(matrix, limits, random_, weighing)) continue;
      if (tree_) record(matrix, weighing);
      if (win_outcomes(budget, fork)) return true;
      if (tree_) tree_->forks.resize(fork);
    }
    return false;
  }

  // The fullest outcome goes first, as it is the likeliest to fail.
  bool win_outcomes(Budget budget, std::size_t fork) {
    const auto& [matrix, weighing] = levels_[budget];
    std::size_t outcome = std::ranges::max_element(weighing.counts) - weighing.counts.begin();
    for (int turn = 0; turn < 3; ++turn, outcome = outcome == 2 ? 0 : outcome + 1) {
      const int count = weighing.counts[outcome];
      if (count * matrix.factor <= 1) continue;
      if (tree_) tree_->forks[fork].next[outcome] = static_cast<int>(tree_->forks.size());
      const Bits* kept = weighing.cases_of(outcome, matrix.words);
      if (count <= 3 && matrix.words == 1 && matrix.factor == 1 && win_by_pair(matrix, *kept))
        continue;
      levels_[budget - 1].matrix.select(matrix, kept, count);
      if (!win(budget - 1, tuning::kTriesPerFork + effort_)) return false;
    }
    return true;
  }

  bool win_by_pair(const CaseMatrix& matrix, Bits kept) {
    const std::optional<CoinPair> pair = find_last_pair(matrix, kept);
    if (!pair) return false;
    ++positions_;
    if (tree_) {
      CoinTree::Fork& fork = tree_->forks.emplace_back();
      fork.left.push_back(matrix.suspects[pair->left]);
      if (pair->right != CoinPair::kBallast) fork.right.push_back(matrix.suspects[pair->right]);
    }
    return true;
  }

  void record(const CaseMatrix& matrix, const CoinWeighing& weighing) {
    CoinTree::Fork& fork = tree_->forks.emplace_back();
    for (int coin = 0; coin < matrix.coins; ++coin)
      if (const int side = pans_swapped_ ? -weighing.sides[coin] : weighing.sides[coin]; side != 0)
        (side > 0 ? fork.left : fork.right).push_back(matrix.suspects[coin]);
  }

  std::vector<Level> levels_;  // by budget
  int effort_;
  Random random_;
  CoinTree* tree_;
  bool pans_swapped_ = false;
  std::int64_t climbs_left_ = 0;
  std::uint64_t positions_ = 0;
};

}  // namespace

bool worth_listing(const Position& position, Budget budget) {
  if (position.sizes.size() <= tuning::kFewClasses) return false;
  const Count cases = position.cases();
  const Coins coins = position.suspects();
  if (cases > std::min(tuning::kMostListedCases, power_of_three(budget)) ||
      coins > tuning::kMostListedCoins)
    return false;
  const std::size_t terms = position.patterns.term_count();
  return coins * words_for(static_cast<int>(cases)) <=
         tuning::kWordsPerTerm * terms * terms / position.patterns.size();
}

ListedResult search_listed(const Position& position, Budget budget, int effort, std::uint64_t seed,
                           CoinTree* tree) {
  assert(supports(Idea::listing, position));
  return ListedSearch(budget, effort, seed, tree).run(position);
}

}  // namespace assay
