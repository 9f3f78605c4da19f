// How every test divides a block, all at once. This is where the search spends its time.
#pragma once

#include <cstdint>
#include <vector>

#include "search/games/masks.hpp"

namespace assay::games {

// The different labels of a block.
Count labels_in(const Arena& arena, Block block);

class Tally {
 public:
  enum class Of : std::uint8_t { labels, states };

  // What one test does, or the extremes over all.
  struct Division {
    std::uint32_t largest;   // in a branch
    std::uint32_t branches;  // that have any
    std::uint32_t exits;     // those with a state that has no move
  };

  // It does not poll, so a tally that belongs to a thread is safe until the next poll.
  void take(const Masks& masks, Block block, Of what);

  std::uint32_t total() const { return static_cast<std::uint32_t>(ends_.size()); }

  // The least `largest`, and the most of the other two.
  Division extremes() const { return extremes_; }

  Division operator[](Test test) const {
    if (!narrow_) return divisions_[test];
    const std::uint8_t* own = &summary_[test];
    return {own[0], own[tests_], own[2 * tests_]};
  }

  // Calls `visit` with each test whose branches have at most `most`.
  template <class Visit>
  void for_each_within(Count most, const Visit& visit) const {
    const Test tests = masks_->arena().tests();
    const auto byte = static_cast<std::uint8_t>(std::min<Count>(most, 255));
    for (Test first = 0; first < tests; first += kLanes) {
      const Test end = std::min<Test>(first + kLanes, tests);
      if (narrow_ && least_largest_[first / kLanes] > byte) continue;
      for (Test test = first; test < end; ++test)
        if ((*this)[test].largest <= most) visit(test);
    }
  }

  // Calls `visit` with each outcome and its count, which may be 0.
  template <class Visit>
  void for_each_count(Test test, const Visit& visit) {
    const std::size_t outcomes = masks_->arena().outcomes(test).size();
    if (narrow_) {
      for (std::size_t o = 0; o < outcomes; ++o) visit(o, Count{small_[test + o * tests_]});
    } else if (masks_->bits() > 0) {
      for (std::size_t o = 0; o < outcomes; ++o) visit(o, Count{large_[test + o * tests_]});
    } else {
      count_plainly(test);
      for (std::size_t o = 0; o < outcomes; ++o) visit(o, Count{large_[o]});
    }
  }

 private:
  template <std::size_t kBits>
  void count_plane(const std::uint8_t* plane, std::size_t first, std::size_t last,
                   std::uint8_t* counts) const;
  void count_groups(std::size_t first, std::size_t last);
  void sum_up_narrow();
  void count_wide();
  void count_plainly(Test test);
  void sum_up_wide();

  const Masks* masks_ = nullptr;
  std::size_t tests_ = 0;            // padded
  States counted_;                   // the states that count
  std::vector<std::uint32_t> ends_;  // of each group of them that counts as one
  Division extremes_{};

  bool narrow_ = false;                      // whether there are masks, and each count fits a byte
  std::vector<std::uint8_t> small_;          // by outcome, and then by test
  std::vector<std::uint8_t> summary_;        // the same by the members of a Division
  std::vector<std::uint8_t> least_largest_;  // of each 32 tests

  std::vector<std::uint32_t> large_;  // as `small_`; or, without masks, the counts of one test
  std::vector<Division> divisions_;
  std::vector<std::uint32_t> last_in_;
};

}  // namespace assay::games
