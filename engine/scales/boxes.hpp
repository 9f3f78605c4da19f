// Every legal round of a position, class by class.
//
// For the class in turn, a *box* has a range for the number of its coins in each slot. The low
// ends, with the classes before it, are a partial round that all the rounds of the box contain. So
// whatever refutes that refutes the box. A box that stands is cut in two at its widest range.
#pragma once

#include <vector>

#include "engine/base/watch.hpp"
#include "engine/scales/slots.hpp"

namespace assay::scales {

// Counts the boxes that are open on this thread, whose stack has room for only so many.
class BoxLevel {
 public:
  BoxLevel() {
    if (open_ == 8000) throw PositionTooLarge("a round has too many ways to place the coins");
    ++open_;
  }
  BoxLevel(const BoxLevel&) = delete;
  BoxLevel& operator=(const BoxLevel&) = delete;
  ~BoxLevel() { --open_; }

 private:
  static inline thread_local int open_ = 0;
};

// The Judge has two methods, which see the partial round in placement() and low():
//
//   bool admits(cls)          whether a box of that class may hold a round that is wanted
//   bool placed(cls, next)    for each way to place the class; `next()` walks the later classes.
//                             It returns true to end the walk, as `next()` and walk() then do.
template <class Judge>
class Boxes {
 public:
  // With `mirrored`, it skips some rounds that are the mirror image of another: see
  // has_mirror_images().
  Boxes(const Setup& setup, const Slots& slots, const Position& position, bool mirrored,
        Judge& judge)
      : setup_(setup),
        slots_(slots),
        position_(position),
        judge_(judge),
        mirrored_(mirrored),
        loads_(setup, slots, position),
        ranges_(position.classes.size() * slots.size()),
        later_(position.classes.size() + 1) {
    for (std::size_t cls = position.classes.size(); cls-- > 0;)
      later_[cls] = later_[cls + 1] + position.classes[cls].size * weight_of(cls);
  }

  bool walk() { return !position_.classes.empty() && enter(0); }

  const Placement& placement() const { return placement_; }
  Coins low(std::size_t cls, std::uint32_t slot) const {
    return ranges_[cls * slots_.size() + slot].low;
  }

 private:
  Coins weight_of(std::size_t cls) const { return loads_.matter() ? loads_.weight_of(cls) : 1; }
  std::span<Range> box_of(std::size_t cls) {
    return {&ranges_[cls * slots_.size()], slots_.size()};
  }

  bool enter(std::size_t cls) {
    const Class& own = position_.classes[cls];
    for (std::uint32_t slot = 0; Range & range : box_of(cls))
      range = {0, has_uses_for(setup_, own, slots_.taken(slot++)) ? own.size : 0};
    return divide(cls, true);
  }

  // The pans and the scales can be named so that the first class has no more on a right pan than on
  // its left, and no more on a left pan than on the one before. A lone pan needs at most half of
  // it.
  bool is_a_mirror_image(std::span<const Range> box) const {
    if (!setup_.two_pans && setup_.scales == 1) {
      Coins on_the_pan = 0;
      for (std::uint32_t slot = 0; slot < box.size(); ++slot)
        on_the_pan += slots_.taken(slot) * box[slot].low;
      return 2 * on_the_pan > position_.classes[0].size * setup_.rules.bags;
    }
    Coins most_before = kMaxTotalWeight;
    for (int scale = 0; scale < setup_.scales; ++scale) {
      Range left;
      Coins right = 0;
      for (std::uint32_t slot = 0; slot < box.size(); ++slot) {
        const Coins take = slots_.takes(slot)[scale];
        if (take > 0) left = {left.low + box[slot].low, left.high + box[slot].high};
        if (take < 0) right += box[slot].low;
      }
      if (right > left.high || left.low > std::exchange(most_before, left.high)) return true;
    }
    return false;
  }

  // The counts add up to the size of the class. Returns whether a low end has risen.
  bool narrow(std::span<Range> box, Coins size) {
    Range sum;
    for (const Range range : box) sum = {sum.low + range.low, sum.high + range.high};
    bool risen = false;
    for (Range& range : box) {
      const Range tight{std::max(range.low, size - (sum.high - range.high)),
                        std::min(range.high, size - (sum.low - range.low))};
      if (tight == range) continue;
      risen = risen || tight.low > range.low;
      trail_.emplace_back(&range, range);
      range = tight;
    }
    return risen;
  }

  // `judged`: the low ends are those of a box that has been admitted.
  bool divide(std::size_t cls, bool judged) {
    const BoxLevel level;
    const std::span<Range> box = box_of(cls);
    const Coins size = position_.classes[cls].size;
    const std::size_t trail = trail_.size();
    const std::size_t earlier = placement_.size();
    Watch::count(box.size());
    judged = !narrow(box, size) && judged;

    std::uint32_t widest = 0;
    Coins loose = size;
    for (std::uint32_t slot = 0; slot < box.size(); ++slot) {
      if (box[slot].size() > box[widest].size()) widest = slot;
      if (box[slot].low == 0) continue;
      placement_.push_back(slots_.part(cls, slot, box[slot].low));
      loads_.add(cls, slot, box[slot].low);
      loose -= box[slot].low;
    }
    const bool legal = loads_.excess(later_[cls + 1] + loose * weight_of(cls)) == 0 &&
                       !(cls == 0 && mirrored_ && is_a_mirror_image(box));
    bool ended = false;
    if (legal && loose == 0) ended = judge_.placed(cls, [&] { return enter(cls + 1); });
    const bool stands = legal && loose > 0 && (judged || judge_.admits(cls));
    for (; placement_.size() > earlier; placement_.pop_back())
      loads_.add(cls, placement_.back().slot, -placement_.back().size);

    if (stands) {
      // The half that is nearer to an even share comes first.
      const Range whole = box[widest];
      const Coins middle = whole.low + (whole.high - whole.low) / 2;
      const bool upper_first = (size + slots_.size() - 1) / slots_.size() > middle;
      for (const bool upper : {upper_first, !upper_first}) {
        box[widest] = upper ? Range{middle + 1, whole.high} : Range{whole.low, middle};
        ended = ended || divide(cls, !upper);
      }
      box[widest] = whole;
    }
    for (; trail_.size() > trail; trail_.pop_back()) *trail_.back().first = trail_.back().second;
    return ended;
  }

  const Setup& setup_;
  const Slots& slots_;
  const Position& position_;
  Judge& judge_;
  bool mirrored_;
  Loads loads_;
  std::vector<Range> ranges_;  // by class and slot
  std::vector<Coins> later_;   // the weight of the classes from each on
  std::vector<std::pair<Range*, Range>> trail_;
  Placement placement_;
};

}  // namespace assay::scales
