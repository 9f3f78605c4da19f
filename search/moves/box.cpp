#include "search/moves/box.hpp"

#include <algorithm>
#include <deque>
#include <tuple>
#include "search/moves/tagged_box.hpp"

namespace assay {
namespace {

// Narrows `range` so that its sum with the others can lie in `wanted`. `sum` includes it.
void narrow(Range& range, const Range& sum, const Range& wanted) {
  range = {std::max(range.low, wanted.low - (sum.high - range.high)),
           std::min(range.high, wanted.high - (sum.low - range.low))};
}

Range operator+(const Range& a, const Range& b) { return {a.low + b.low, a.high + b.high}; }

}  // namespace

Box whole_box(const Position& position) {
  Box box;
  for (const Coins size : position.sizes) box.insert(box.end(), kSideCount, Range{0, size});
  return box;
}

BoxDivider::BoxDivider(const Position& position, const Settings& settings)
    : position_(position),
      skips_mirrors_(settings.uses(Idea::swapped_pans, position)),
      spares_ballast_(position.instrument.tagged() &&
                      settings.uses(Idea::thrifty_ballast, position)) {
  if (names_fakes(position.goal)) return;
  for (const Pattern pattern : position.patterns)
    for (const Term& term : pattern.terms) peel_below_ = std::max<Coins>(peel_below_, term.fakes());
}

bool BoxDivider::tighten(Box& box) const {
  if (position_.instrument.tagged() && !keep_to_tags(position_, box)) return false;
  if (spares_ballast_ && !spare_ballast(position_, box)) return false;
  const std::size_t classes = position_.sizes.size();
  std::array<Range, 2> pans{};
  for (std::size_t cls = 0; cls < classes; ++cls)
    pans = {pans[0] + box[part(cls, Side::left)], pans[1] + box[part(cls, Side::right)]};
  const PanRule rule = position_.pans();

  bool symmetric = skips_mirrors_;
  for (std::size_t cls = 0; cls < classes; ++cls) {
    Range& left = box[part(cls, Side::left)];
    Range& right = box[part(cls, Side::right)];
    Range& off = box[part(cls, Side::off)];
    const Coins size = position_.sizes[cls];
    narrow(left, pans[0], rule.facing(pans[1]));
    narrow(right, pans[1], rule.facing(pans[0]));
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

// Counts change gradually, so the widest range is halved. But which outcomes a pattern can have
// depends only on the parts that are too small for its fakes, so those sizes are peeled off first.
// The fakes of a truth come before all others, as they decide the outcome, and ballast after.
Box::iterator BoxDivider::range_to_divide(Box& box) const {
  const auto rank = [&](const Range& one) {
    return std::pair(one.size() > 1 ? std::min(one.low, peel_below_) : peel_below_, -one.size());
  };
  if (position_.tags.empty()) return std::ranges::min_element(box, {}, rank);
  return std::ranges::min_element(box, {}, [&](const Range& one) {
    const Tag& tag = position_.tags[class_of_part(&one - box.data())];
    return std::tuple(one.size() == 1, tag.ballast, tag.truth == 0, rank(one));
  });
}

bool BoxDivider::divide(Box& box, Box& upper) const {
  const auto range = range_to_divide(box);
  if (range == box.end() || range->size() == 1) return false;
  upper = box;
  range->high = range->low + (range->low < peel_below_ ? 0 : (range->size() - 1) / 2);
  upper[range - box.begin()].low = range->high + 1;
  return true;
}

std::vector<Box> BoxDivider::pieces(std::size_t most) const {
  std::vector<Box> boxes;

  std::deque<Box> waiting{whole_box(position_)};
  for (; !waiting.empty(); waiting.pop_front()) {
    Box& box = waiting.front();
    if (!tighten(box)) continue;
    if (Box upper; boxes.size() + waiting.size() < most && divide(box, upper)) {
      waiting.push_back(std::move(box));
      waiting.push_back(std::move(upper));
    } else {
      boxes.push_back(std::move(box));
    }
  }
  return boxes.empty() ? std::vector<Box>(1, whole_box(position_)) : boxes;
}

}  // namespace assay
