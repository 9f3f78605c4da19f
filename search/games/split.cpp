#include "search/games/split.hpp"

#include <algorithm>
#include <utility>

namespace assay::games {

// Each state is written to every branch, and stays in one. So there is nothing to predict or wait
// for.
template <std::uint32_t kOutcomes>
std::span<Branch> Splitter::few_branches(Block block, Test test) {
  if (states_.size() < kOutcomes * block.size()) states_.resize(kOutcomes * block.size());
  State* const room = states_.data();
  const std::size_t size = block.size();
  std::size_t sizes[kOutcomes] = {};
  for (const State state : block) {
    const std::uint32_t shown = 1U << std::min(arena_.plain_outcome(state, test), kOutcomes);
#pragma GCC unroll 4
    for (std::uint32_t outcome = 0; outcome < kOutcomes; ++outcome) {
      room[outcome * size + sizes[outcome]] = state;
      sizes[outcome] += shown >> outcome & 1;
    }
  }
#pragma GCC unroll 4
  for (std::uint32_t outcome = 0; outcome < kOutcomes; ++outcome)
    if (sizes[outcome] > 0) branches_.push_back({outcome, {room + outcome * size, sizes[outcome]}});
  return branches_;
}

std::span<Branch> Splitter::all_branches(Block block, Test test) {
  const std::size_t outcomes = arena_.outcomes(test).size();
  branches_.clear();
  branches_.reserve(outcomes);
  if (arena_.plain() && outcomes <= 4)
    return outcomes <= 2   ? few_branches<2>(block, test)
           : outcomes == 3 ? few_branches<3>(block, test)
                           : few_branches<4>(block, test);

  ends_.assign(outcomes, 0);
  for (const State state : block)
    arena_.for_each_move(state, test, [&](std::uint32_t outcome, State) { ++ends_[outcome]; });
  std::uint32_t size = 0;
  for (std::uint32_t& end : ends_) size += std::exchange(end, size);
  if (states_.size() < size) states_.resize(size);
  for (const State state : block) {
    arena_.for_each_move(state, test,
                         [&](std::uint32_t outcome, State to) { states_[ends_[outcome]++] = to; });
  }

  auto begin = states_.begin();
  for (std::uint32_t outcome = 0; outcome < ends_.size(); ++outcome) {
    const auto end = states_.begin() + ends_[outcome];
    if (begin == end) continue;
    if (!arena_.still()) std::sort(begin, end);
    branches_.push_back({outcome, {begin, arena_.still() ? end : std::unique(begin, end)}});
    begin = end;
  }
  return branches_;
}

std::span<const Branch> Splitter::children(Position position, Test test) {
  if (!arena_.puzzle().fixed) {
    all_branches(position, test);
    std::erase_if(branches_, [&](const Branch& one) { return arena_.settled(one.position); });
    std::ranges::sort(branches_, [](const Branch& a, const Branch& b) {
      return std::pair(b.position.size(), a.outcome) < std::pair(a.position.size(), b.outcome);
    });
    return branches_;
  }
  gathered_.clear();
  for (const Block block : blocks_of(position)) {
    for (const auto& [outcome, left] : all_branches(block, test)) {
      if (arena_.settled(left)) continue;
      gathered_.insert(gathered_.end(), left.begin(), left.end());
      gathered_.push_back(kBreak);
    }
  }
  std::vector<Block> blocks = blocks_of(gathered_);
  join_blocks(blocks, joined_);
  branches_.assign(joined_.empty() ? 0 : 1, {0, joined_});
  return branches_;
}

}  // namespace assay::games
