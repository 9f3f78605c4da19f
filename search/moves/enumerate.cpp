#include "search/moves/enumerate.hpp"

#include <algorithm>
#include <deque>

#include "search/moves/box_filter.hpp"

namespace assay {
namespace {

// Narrows `range` so that its sum with the others can lie in `wanted`. `sum` includes it.
void narrow(Range& range, const Range& sum, const Range& wanted) {
  range = {std::max(range.low, wanted.low - (sum.high - range.high)),
           std::min(range.high, wanted.high - (sum.low - range.low))};
}

Range operator+(const Range& a, const Range& b) { return {a.low + b.low, a.high + b.high}; }

// One pass that takes from the ranges values that no wanted placement has; false when none is left.
// It is exact on a box of one placement, but for the empty weighing.
bool tighten(const Position& position, Box& box) {
  const std::size_t classes = position.sizes.size();
  std::array<Range, 2> pans{};
  for (std::size_t cls = 0; cls < classes; ++cls)
    pans = {pans[0] + box[part(cls, Side::left)], pans[1] + box[part(cls, Side::right)]};
  const auto matching = [&](const Range& pan) {
    return Range{pan.low - position.ballast,
                 std::min(position.pan_limit, pan.high + position.ballast)};
  };

  bool symmetric = true;
  for (std::size_t cls = 0; cls < classes; ++cls) {
    Range& left = box[part(cls, Side::left)];
    Range& right = box[part(cls, Side::right)];
    Range& off = box[part(cls, Side::off)];
    const Coins size = position.sizes[cls];
    narrow(left, pans[0], matching(pans[1]));
    narrow(right, pans[1], matching(pans[0]));
    // A placement and its mirror image lead to the same three positions, so one of them will do.
    if (symmetric) {
      left.low = std::max(left.low, right.low);
      right.high = std::min({right.high, left.high, size / 2});
    }
    const Range all = left + right + off;
    for (Range* range : {&left, &right, &off}) {
      narrow(*range, all, {size, size});
      if (range->size() <= 0) return false;
    }
    symmetric = symmetric && left.size() == 1 && left == right;
  }
  return true;
}

// Divides one range: `box` keeps its lower values. False when the box holds one placement.
//
// Counts change gradually, so the widest range is halved. But which outcomes a pattern can have
// depends only on the parts that are too small for its fakes, so those sizes are peeled off first.
bool divide(Box& box, Box& upper, Coins peel_below) {
  auto range = std::ranges::min_element(box, {}, [&](const Range& one) {
    return std::pair(one.size() > 1 ? std::min(one.low, peel_below) : peel_below, -one.size());
  });
  if (range == box.end() || range->size() == 1) return false;
  upper = box;
  range->high = range->low + (range->low < peel_below ? 0 : (range->size() - 1) / 2);
  upper[range - box.begin()].low = range->high + 1;
  return true;
}

Coins sizes_to_peel(const Position& position) {
  int most = 0;
  if (!names_fakes(position.goal))
    for (const Pattern pattern : position.patterns)
      for (const Term& term : pattern.terms) most = std::max(most, term.fakes());
  return most;
}

}  // namespace

Box whole_box(const Position& position) {
  Box box;
  for (const Coins size : position.sizes) box.insert(box.end(), 3, Range{0, size});
  return box;
}

std::vector<Box> divide_box(const Position& position, std::size_t most) {
  std::vector<Box> boxes;
  const Coins peel_below = sizes_to_peel(position);
  std::deque<Box> waiting{whole_box(position)};
  for (; !waiting.empty(); waiting.pop_front()) {
    Box& box = waiting.front();
    if (!tighten(position, box)) continue;
    if (Box upper; boxes.size() + waiting.size() < most && divide(box, upper, peel_below)) {
      waiting.push_back(std::move(box));
      waiting.push_back(std::move(upper));
    } else {
      boxes.push_back(std::move(box));
    }
  }
  return boxes;
}

bool enumerate(const Position& position, Budget budget, const Box& box, const Poll& poll,
               const PlacementVisitor& visit, std::uint64_t steps) {
  BoxFilter filter(position, budget, poll);
  const Coins peel_below = sizes_to_peel(position);
  Placement placement(position.sizes.size());
  const std::uint64_t poll_every = 1 + 1024 / (1 + position.patterns.size());
  std::vector<Box> stack{box};  // never shrinks, so that its boxes keep their memory
  Box current;
  for (std::size_t height = 1; height > 0;) {
    current.swap(stack[--height]);
    for (;;) {
      if (steps-- == 0) return false;
      if (poll && steps % poll_every == 0) poll();
      if (!tighten(position, current) || filter.rules_out(current)) break;
      if (height == stack.size()) stack.emplace_back();
      if (divide(current, stack[height], peel_below)) {
        ++height;
        continue;
      }
      if (!tighten(position, current)) break;
      for (std::size_t cls = 0; cls < placement.size(); ++cls)
        placement[cls] = {current[part(cls, Side::left)].low, current[part(cls, Side::right)].low};
      if (legal(position, placement) && !visit(placement)) return false;
      break;
    }
  }
  return true;
}

}  // namespace assay
