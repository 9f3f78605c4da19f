#include "search/games/tally.hpp"

#include <algorithm>
#include <utility>

namespace assay::games {
namespace {

constexpr std::size_t kMostInAByte = 255;

// The loops over the lanes have a fixed length, so the compiler makes vectors of them.
std::uint8_t least_lane(const Lanes& lanes) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(&lanes);
  std::uint8_t least = 255;
  for (std::size_t lane = 0; lane < kLanes; ++lane) least = std::min(least, bytes[lane]);
  return least;
}

void add_lanes(const std::uint8_t* __restrict narrow, std::uint32_t* __restrict wide) {
  for (std::size_t lane = 0; lane < kLanes; ++lane) wide[lane] += narrow[lane];
}

}  // namespace

Count labels_in(const Arena& arena, Block block) {
  if (arena.own_labels()) return block.size();
  Count labels = 0;
  Label last = kNoLabel;
  for (const State state : block) {
    const Label label = arena.label(state);
    if (label != kNoLabel && std::exchange(last, label) != label) ++labels;
  }
  return labels;
}

void Tally::take(const Masks& masks, Block block, Of what) {
  const Arena& arena = masks.arena();
  masks_ = &masks;
  tests_ = masks.padded_tests();
  counted_.assign(block.begin(), block.end());
  const bool alone = what == Of::states || arena.own_labels();
  while (!alone && !counted_.empty() && arena.label(counted_.back()) == kNoLabel)
    counted_.pop_back();
  ends_.clear();
  for (std::uint32_t end = 1; end <= counted_.size(); ++end) {
    if (alone || end == counted_.size() ||
        arena.label(counted_[end]) != arena.label(counted_[end - 1]))
      ends_.push_back(end);
  }
  narrow_ = masks.bits() > 0 && total() <= kMostInAByte;
  if (masks.bits() > 0) {
    small_.resize((masks.bits() + 1) * tests_);
    as_wide_as_may_be([&] { narrow_ ? count_groups(0, total()), sum_up_narrow() : count_wide(); });
  }
  if (!narrow_) sum_up_wide();
}

// The groups from `first` to `last`, in one plane of 32 tests. No sum passes a byte.
template <std::size_t kBits>
void Tally::count_plane(const std::uint8_t* plane, std::size_t first, std::size_t last,
                        std::uint8_t* counts) const {
  const std::size_t stride = masks_->stride();
  Words sums[kBits] = {};
  const auto add = [&](const Lanes& shown) {
#pragma GCC unroll 8
    for (std::size_t bit = 0; bit < kBits; ++bit)
      sums[bit] += reinterpret_cast<Words>(shown) >> bit & 0x0101010101010101U;
  };
  if (ends_.size() == counted_.size()) {
    for (std::size_t at = first; at < last; ++at) {
      const Lanes shown = *lanes_at(plane + counted_[at] * stride);
      add(shown);
    }
  } else {
    for (std::size_t group = first, at = first == 0 ? 0 : ends_[first - 1]; group < last; ++group) {
      Lanes shown{};
      for (; at < ends_[group]; ++at) shown |= *lanes_at(plane + counted_[at] * stride);
      add(shown);
    }
  }
  const std::size_t tests = tests_;
#pragma GCC unroll 8
  for (std::size_t bit = 0; bit < kBits; ++bit)
    *lanes_at(counts + bit * tests) = reinterpret_cast<Lanes>(sums[bit]);
}

void Tally::count_groups(std::size_t first, std::size_t last) {
  const std::uint8_t* plane = masks_->rows();
  for (std::size_t test = 0; test < tests_; test += kLanes) {
    for (std::size_t bit = 0; bit < masks_->bits(); bit += 8, plane += kLanes) {
      std::uint8_t* counts = &small_[bit * tests_ + test];
      const std::size_t left = masks_->bits() - bit;
      left <= 2   ? count_plane<2>(plane, first, last, counts)
      : left == 3 ? count_plane<3>(plane, first, last, counts)
      : left == 4 ? count_plane<4>(plane, first, last, counts)
      : left <= 6 ? count_plane<6>(plane, first, last, counts)
                  : count_plane<8>(plane, first, last, counts);
    }
  }
}

void Tally::sum_up_narrow() {
  const std::size_t tests = tests_;
  const std::size_t real = masks_->arena().tests();
  const bool has_exits = masks_->arena().has_exits();
  const std::size_t outcomes = masks_->bits() - (has_exits ? 1 : 0);
  summary_.resize(3 * tests);
  least_largest_.resize(tests / kLanes);
  const std::uint8_t* const counts = small_.data();
  std::uint8_t* const summary = summary_.data();
  Lanes most_branches{};
  Lanes most_exits{};
  for (std::size_t test = 0; test < tests; test += kLanes) {
    Lanes largest{};
    Lanes branches{};
    for (std::size_t outcome = 0; outcome < outcomes; ++outcome) {
      const Lanes count = *lanes_at(counts + outcome * tests + test);
      largest = count > largest ? count : largest;
      branches += count > 1 ? Lanes{} + 1 : count;
    }
    for (std::size_t lane = real - test; lane < kLanes; ++lane) largest[lane] = 255;
    const Lanes exits = has_exits ? *lanes_at(counts + outcomes * tests + test) : Lanes{};
    *lanes_at(summary + test) = largest;
    *lanes_at(summary + tests + test) = branches;
    *lanes_at(summary + 2 * tests + test) = exits;
    least_largest_[test / kLanes] = least_lane(largest);
    most_branches = branches > most_branches ? branches : most_branches;
    most_exits = exits > most_exits ? exits : most_exits;
  }
  extremes_ = {std::ranges::min(least_largest_), 255U - least_lane(~most_branches),
               255U - least_lane(~most_exits)};
}

void Tally::count_wide() {
  large_.assign(masks_->bits() * tests_, 0);
  for (std::size_t first = 0; first < total(); first += kMostInAByte) {
    count_groups(first, std::min<std::size_t>(first + kMostInAByte, total()));
    for (std::size_t at = 0; at < large_.size(); at += kLanes) add_lanes(&small_[at], &large_[at]);
  }
}

// The count after the last outcome is that of the exits.
void Tally::count_plainly(Test test) {
  const Arena& arena = masks_->arena();
  const std::size_t outcomes = arena.outcomes(test).size();
  large_.assign(outcomes + 1, 0);
  last_in_.assign(outcomes + 1, 0);
  std::size_t at = 0;
  for (const std::uint32_t end : ends_) {
    const auto count = [&](std::size_t outcome) {
      if (std::exchange(last_in_[outcome], end) != end) ++large_[outcome];
    };
    for (; at < end; ++at) {
      bool moves = false;
      arena.for_each_move(counted_[at], test,
                          [&](std::uint32_t outcome, State) { count(outcome), moves = true; });
      if (!moves) count(outcomes);
    }
  }
}

void Tally::sum_up_wide() {
  const Arena& arena = masks_->arena();
  divisions_.resize(arena.tests());
  extremes_ = {total(), 0, 0};
  for (Test test = 0; test < arena.tests(); ++test) {
    Division own{};
    for_each_count(test, [&](std::size_t, Count count) {
      own.largest = std::max(own.largest, static_cast<std::uint32_t>(count));
      own.branches += count > 0 ? 1 : 0;
    });
    if (arena.has_exits())
      own.exits =
          masks_->bits() == 0 ? large_.back() : large_[(masks_->bits() - 1) * tests_ + test];
    divisions_[test] = own;
    extremes_ = {std::min(extremes_.largest, own.largest),
                 std::max(extremes_.branches, own.branches), std::max(extremes_.exits, own.exits)};
  }
}

}  // namespace assay::games
