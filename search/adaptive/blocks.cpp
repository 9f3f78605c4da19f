#include "search/adaptive/blocks.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "search/adaptive/simplicity.hpp"
#include "search/bounds/counting.hpp"
#include "search/bounds/inseparable.hpp"
#include "search/runtime/tuning.hpp"

namespace assay {
namespace {

// The weighings that the cases would take if each were of full use.
double ideal_budget(const Position& position) {
  return std::log(rough_cases(position)) / std::log(3.0);
}

std::vector<Focus> candidate_foci(const Position& position) {
  const std::vector<Coins>& sizes = position.sizes;
  std::vector<Focus> foci;
  const auto keep = [&](std::size_t cls, Coins coins) {
    foci.push_back({std::vector<Coins>(sizes.size())});
    foci.back().kept[cls] = coins;
  };
  const std::size_t largest = std::ranges::max_element(sizes) - sizes.begin();
  for (std::size_t cls = 0; cls < sizes.size() && sizes.size() > 1; ++cls) keep(cls, sizes[cls]);
  for (Coins coins = 1; coins < std::min(sizes[largest], tuning::kLargestBlock); ++coins)
    keep(largest, coins);
  return foci;
}

std::optional<Block> block_of(const Position& position, Budget budget, const Focus& focus,
                              StepMeter& meter) {
  meter.spend(tuning::steps_to_split(position.patterns.term_count()));
  Block block{focus, in_focus(position, focus).position, {}, budget};
  if (inseparable(block.first) || exceeds_bound(block.first, budget)) return std::nullopt;
  for (Remainder& remainder : remainders(position, focus)) {
    Position& rest = remainder.branch.position;
    meter.spend(tuning::steps_to_split(rest.patterns.term_count()));
    if (settled(rest) || std::ranges::count(block.remainders, rest) > 0) continue;
    block.budget = std::min(block.budget, budget - least_by_counting(rest));
    if (block.budget < 0 || inseparable(rest) || exceeds_bound(block.first, block.budget))
      return std::nullopt;
    block.remainders.push_back(std::move(rest));
  }
  std::ranges::stable_sort(block.remainders, std::greater{}, rough_cases);
  return block;
}

}  // namespace

bool any_block(const Position& position, Budget budget, StepMeter& meter,
               const std::function<bool(const Block&)>& take) {
  const double pace = budget / ideal_budget(position);
  std::vector<std::pair<double, Block>> later;  // behind the pace by so much
  for (const Focus& focus : candidate_foci(position)) {
    std::optional<Block> block = block_of(position, budget, focus, meter);
    if (!block) continue;
    double rest = 0;
    for (const Position& remainder : block->remainders) {
      const double one_by_one =
          remainder.ballast > 0 ? static_cast<double>(remainder.suspects()) : HUGE_VAL;
      rest = std::max(rest, std::min(pace * ideal_budget(remainder), one_by_one));
    }
    const double behind = least_by_counting(block->first) + rest - budget;
    if (behind > 1e-6) {
      later.emplace_back(behind, std::move(*block));
    } else if (take(*block)) {
      return true;
    }
  }
  std::ranges::stable_sort(later, {}, [](const auto& one) { return one.first; });
  return std::ranges::any_of(later, [&](const auto& one) { return take(one.second); });
}

}  // namespace assay
