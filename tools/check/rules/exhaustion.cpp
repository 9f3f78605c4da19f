// All weighings of a position, taken a box at a time: a range for each number of the placement.
#include "tools/check/rules/exhaustion.hpp"

#include <fmt/core.h>

#include <span>

#include "tools/check/base/errors.hpp"
#include "tools/check/base/joined.hpp"
#include "tools/check/rules/counting.hpp"

namespace assay::check {
namespace {

using Box = std::vector<Range>;

// Drops values that no legal placement in the box has. Index i ^ 1 is the other pan of i's class.
void keep_legal(const Puzzle& puzzle, const Position& position, Box& box) {
  const Coins ballast = puzzle.all_coins() - position.suspects();
  std::array<Range, 2> pans{};
  for (std::size_t i = 0; i < box.size(); ++i) {
    pans[i % 2].low += box[i].low;
    pans[i % 2].high += box[i].high;
  }
  for (std::size_t i = 0; i < box.size(); ++i) {
    const Range& other = pans[1 - i % 2];
    const Range rest{pans[i % 2].low - box[i].low, pans[i % 2].high - box[i].high};
    box[i].low = std::max(box[i].low, other.low - ballast - rest.high);
    box[i].high = std::min({box[i].high, position.sizes[i / 2] - box[i ^ 1].low,
                            std::min(other.high + ballast, puzzle.pan_limit) - rest.low});
  }
}

// Swapping the pans only swaps two outcomes, so the first class that is not cut evenly may be taken
// to have more coins on the left.
void drop_mirrors(Box& box) {
  for (std::size_t i = 0; i < box.size(); i += 2) {
    Range& left = box[i];
    Range& right = box[i + 1];
    left.low = std::max(left.low, right.low);
    right.high = std::min(right.high, left.high);
    if (left.high != right.low) return;
  }
}

// The coins that each part has in every placement of the box.
std::vector<Coins> certain_parts(const Position& position, const Box& box) {
  std::vector<Coins> sizes;
  for (std::size_t i = 0; i < box.size(); i += 2) {
    const Coins off = position.sizes[i / 2] - box[i].high - box[i + 1].high;
    sizes.insert(sizes.end(), {box[i].low, box[i + 1].low, std::max<Coins>(off, 0)});
  }
  return sizes;
}

// A part with a fake among its certain coins stays suspect as a whole, however large it turns out.
bool clears_too_few(const Puzzle& puzzle, const Position& position, const Box& box,
                    const Position& branch) {
  const std::vector<bool> holds = branch.holds_a_fake();
  Coins cleared = puzzle.coins - position.suspects();
  for (std::size_t cls = 0; cls < position.sizes.size(); ++cls) {
    const Range& left = box[2 * cls];
    const Range& right = box[2 * cls + 1];
    const std::array largest{left.high, right.high, position.sizes[cls] - left.low - right.low};
    Coins unsuspected = position.sizes[cls];
    Coins in_clear_parts = 0;
    for (std::size_t side = 0; side < 3; ++side) {
      if (holds[3 * cls + side]) {
        unsuspected -= branch.sizes[3 * cls + side];
      } else {
        in_clear_parts += largest[side];
      }
    }
    cleared += std::min(unsuspected, in_clear_parts);
  }
  return !branch.patterns.empty() && cleared < puzzle.k;
}

bool any_too_large(const Puzzle& puzzle, const Position& position, const Box& box, Balance& balance,
                   int budget) {
  return std::ranges::any_of(balance.branches(), [&](const Position& branch) {
    return puzzle.goal == Goal::genuine && budget == 0
               ? clears_too_few(puzzle, position, box, branch)
               : lost_by_counting(puzzle, branch, budget);
  });
}

// Whether the certain parts hold one of the partial weighings. Drops those that no placement does.
bool any_fits(std::vector<std::span<const Coins>>& partial, const std::vector<Coins>& certain,
              const Position& position, const Box& box) {
  std::erase_if(partial, [&](std::span<const Coins> placed) {
    for (std::size_t cls = 0; cls < position.sizes.size(); ++cls) {
      const Range& left = box[2 * cls];
      const Range& right = box[2 * cls + 1];
      if (placed[3 * cls] > left.high || placed[3 * cls + 1] > right.high ||
          placed[3 * cls + 2] > position.sizes[cls] - left.low - right.low)
        return true;
    }
    return false;
  });
  return std::ranges::any_of(partial, [&](std::span<const Coins> placed) {
    return std::ranges::equal(placed, certain, std::less_equal{});
  });
}

// Let the coins of a class prove genuine as they come on the pans. If more stay off than a pattern
// has fakes there, those can lie among them in two ways.
bool out_of_reach(const Puzzle& puzzle, const Position& position, int budget) {
  if (puzzle.goal != Goal::full && puzzle.goal != Goal::identify) return false;
  const Count weighed = times(puzzle.pan_limit, Count{2} * budget);
  return std::ranges::any_of(position.patterns, [&](const Pattern& pattern) {
    return std::ranges::any_of(pattern.terms, [&](const Term& term) {
      return static_cast<Count>(position.sizes[term.cls] - term.fakes()) > weighed;
    });
  });
}

}  // namespace

void require_lost(const Puzzle& puzzle, const Position& position, int budget,
                  const Refuted& refuted) {
  require(!settled(puzzle, position), "a position that is said to be lost is settled");
  if (lost_by_counting(puzzle, position, budget) || out_of_reach(puzzle, position, budget)) return;
  require<Refused>(position.sizes.size() <= kMaxEnumeratedClasses,
                   "a lost position is past the limit of {} classes", kMaxEnumeratedClasses);

  Balance balance(position);
  // Each box comes with the partial weighings that may still fit within it.
  std::vector<std::pair<Box, std::vector<std::span<const Coins>>>> pending{
      {{}, {refuted.partial.begin(), refuted.partial.end()}}};
  for (const Coins size : position.sizes)
    pending[0].first.insert(pending[0].first.end(), 2, {0, size});
  Placement lowest(2 * position.sizes.size());
  while (!pending.empty()) {
    auto [box, partial] = std::move(pending.back());
    pending.pop_back();
    keep_legal(puzzle, position, box);
    drop_mirrors(box);
    const auto width = [](const Range& range) { return range.high - range.low; };
    if (std::ranges::any_of(box, [&](const Range& range) { return width(range) < 0; })) continue;

    const auto widest = std::ranges::max_element(box, {}, width);
    const bool single = widest == box.end() || width(*widest) == 0;
    std::ranges::transform(box, lowest.begin(), &Range::low);
    if (single && (!legal(puzzle, position, lowest) || refuted.whole.contains(lowest))) continue;

    // The cases that lie wholly among the certain coins give the same outcome all over the box. If
    // they alone are lost, so is that branch of every weighing in it.
    const std::vector<Coins> certain = certain_parts(position, box);
    if (any_fits(partial, certain, position, box)) continue;
    balance.weigh(certain);
    if (any_too_large(puzzle, position, box, balance, budget - 1)) continue;

    if (single) {
      // A shortest strategy never opens with a weighing whose outcome is known beforehand.
      if (balance.idle()) continue;
      throw Invalid(fmt::format("nothing refutes the weighing [{}]", joined(lowest, ",")));
    }
    const Range whole = *widest;
    const Coins middle = whole.low + width(whole) / 2;
    *widest = {middle + 1, whole.high};
    pending.emplace_back(box, partial);
    *widest = {whole.low, middle};
    pending.emplace_back(std::move(box), std::move(partial));
  }
}

}  // namespace assay::check
