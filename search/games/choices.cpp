#include "search/games/choices.hpp"

#include <algorithm>
#include <array>

#include "engine/base/watch.hpp"
#include "search/games/split.hpp"
#include "search/runtime/tuning.hpp"

namespace assay::games {

Choices::Choices(const Board& board, Position position, Budget budget) : board_(board) {
  bool first = true;
  any_block(position, [&](Block block) {
    rate(block, one_less(budget), std::exchange(first, false));
    return ranked_.empty();
  });
  if (board.arena.in_any_order() && board.uses(Idea::plan_order) && ranked_.size() > 1 &&
      budget > 1 && budget != kNoBudget) {
    choose_a_core(position);
    std::erase_if(ranked_, [&](const auto& choice) { return marks_[choice.second] != 0; });
  }
  if (!ranked_.empty()) std::iter_swap(ranked_.begin(), std::ranges::min_element(ranked_));
}

// The score is a sum of squares: of the volumes, or else of something between labels and states.
void Choices::rate(Block block, Budget budget, bool first) {
  const Arena& arena = board_.arena;
  board_.charge(block);
  static thread_local Tally labels;
  static thread_local Tally states;
  labels.take(board_.masks, block, Tally::Of::labels);
  const Count capacity = board_.capacity(board_.reach_of(labels), budget);
  if (labels.extremes().largest > capacity) return ranked_.clear();
  if (first) {
    ranked_.reserve(arena.tests());
    labels.for_each_within(capacity, [&](Test test) { ranked_.emplace_back(0, test); });
  } else {
    std::erase_if(ranked_, [&](auto& choice) { return labels[choice.second].largest > capacity; });
  }

  if (board_.volumes.known(budget)) {
    Splitter splitter(arena);
    const Count unit = (board_.volumes.room(budget) >> 20) + 1;
    for (auto& [score, test] : ranked_) {
      Watch::count(4 * block.size());
      for (const auto& [outcome, left] : splitter.all_branches(block, test)) {
        const Count volume = board_.volumes.of(left, budget);
        const Count square = volume / unit * (volume / unit);
        score = volume > board_.volumes.room(budget) ? kHuge : add(score, square);
      }
    }
    std::erase_if(ranked_, [](const auto& choice) { return choice.first == kHuge; });
  } else if (arena.own_labels()) {
    for (auto& [score, test] : ranked_) {
      Count sum = score;
      labels.for_each_count(test, [&](std::size_t, Count count) { sum += count * count; });
      score = sum;
    }
  } else {
    states.take(board_.masks, block, Tally::Of::states);
    std::vector<Count> shown(arena.most_outcomes());
    for (auto& [score, test] : ranked_) {
      Count sum = score;
      labels.for_each_count(test, [&](std::size_t at, Count count) { shown[at] = count + 1; });
      states.for_each_count(test, [&](std::size_t at, Count count) { sum += shown[at] * count; });
      score = sum;
    }
  }
}

// Of a few cores, the one that the fewest of the tests divide.
void Choices::choose_a_core(Position position) {
  const Arena& arena = board_.arena;
  std::vector<std::uint8_t> marks(board_.masks.padded_tests());
  std::ptrdiff_t most_marked = -1;
  std::size_t tries_left = tuning::kCoresTried;
  const auto is_the_last_try = [&](Block core) {
    if (arena.settled(core)) return false;
    std::ranges::fill(marks, 0);
    board_.masks.mark_keeping_together(core, marks);
    const auto marked =
        std::ranges::count_if(ranked_, [&](auto& choice) { return marks[choice.second] != 0; });
    if (marked > most_marked) {
      most_marked = marked;
      core_.assign(core.begin(), core.end());
      marks_ = marks;
    }
    return --tries_left == 0 || marked == std::ssize(ranked_);
  };
  any_block(position, [&](Block block) {
    const std::size_t ends = std::min(block.size(), tuning::kCoresTried);
    for (std::size_t last = 0; last < ends; ++last) {
      if (!arena.has_answers() && is_the_last_try(block.subspan(last, 1))) return true;
      for (std::size_t other = 0; arena.has_answers() && other < last; ++other)
        if (is_the_last_try(std::array{block[other], block[last]})) return true;
    }
    return most_marked < 0 && is_the_last_try(block);
  });
}

void Choices::rank_the_rest(const Group* group) {
  const std::vector<Test> orbits = group ? group->orbits() : std::vector<Test>{};
  // The tests of an orbit have one score, and the list is still by test but for the first.
  std::vector<std::uint8_t> taken(orbits.size());
  if (group) {
    taken[orbits[ranked_.front().second]] = 1;
    std::ranges::sort(ranked_.begin() + 1, ranked_.end(), {}, &std::pair<Count, Test>::second);
  }
  const auto passed_over = [&](const auto& choice) {
    const bool follows = group && std::exchange(taken[orbits[choice.second]], 1) != 0;
    return follows || (!marks_.empty() && marks_[choice.second] != 0);
  };
  ranked_.erase(std::remove_if(ranked_.begin() + 1, ranked_.end(), passed_over), ranked_.end());
  std::sort(ranked_.begin() + 1, ranked_.end());
}

void Choices::rule_out(Position child) {
  const Arena& arena = board_.arena;
  if (!board_.uses(Idea::kept_together) || !arena.shrinks() || arena.puzzle().fixed) return;
  marks_.resize(board_.masks.padded_tests());
  board_.masks.mark_keeping_together(child, marks_);
}

}  // namespace assay::games
