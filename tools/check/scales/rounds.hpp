// Which rounds are legal, and a walk over all of them.
#pragma once

#include <functional>
#include <map>
#include <vector>

#include "tools/check/scales/position.hpp"

namespace assay::check::scales {

// The ways to take coins from a bag. Coins of one bag on both pans of a scale cancel, and a
// detector shows the same for two of them as for one. Such a round is no better than one that is
// listed.
std::vector<Digits> ways_of_a_bag(const Rules& rules);

Part part_of(const Rules& rules, std::size_t cls, Coins size, const Digits& takes);

// What lies on the pans.
class Loads {
 public:
  Loads(const Rules& rules, const Classes& classes);

  // With a negative number, it takes them back.
  void place(std::size_t cls, const Digits& takes, Coins bags);

  // Whether the ballast, and the coins that are not placed yet, may still make a legal round.
  bool may_be_legal() const;

 private:
  const Rules& rules_;
  const Classes& classes_;
  Coins unplaced_;  // their weight
  std::vector<Coins> pans_;
  std::vector<std::size_t> metals_;  // by class
  std::vector<Coins> leads_;         // by metal and scale
};

// All legal ways to place some classes, up to swapping pans and scales. It halves a range for the
// coins of each way. The low ends make a partial round, which all that are within the ranges
// contain.
class Walk {
 public:
  // With `even_load`, all cases that matter weigh the same in all.
  Walk(const Rules& rules, const Classes& classes, const std::vector<Digits>& ways,
       bool even_load = false);
  Walk(const Walk&) = delete;
  Walk& operator=(const Walk&) = delete;
  virtual ~Walk() = default;

  // Returns whether `placed` has ended it.
  bool walk_from(std::size_t cls);

 protected:
  // Whether the rounds that contain round() are still of interest.
  virtual bool admits(std::size_t cls) = 0;

  // All coins of the class are placed. Returns whether to end the walk.
  virtual bool placed(std::size_t cls) = 0;

  const Round& round() const { return round_; }
  Coins coins(std::size_t cls, std::size_t way) const { return ranges_[cls][way].low; }

 private:
  bool halve(std::size_t cls);
  bool halve_narrowed(std::size_t cls);
  bool has_a_mirror_image_before_it() const;

  const Rules& rules_;
  const Classes& classes_;
  const std::vector<Digits>& ways_;
  bool has_complements_;
  Round parts_;  // of one coin, by way
  Loads loads_;
  std::vector<std::vector<Range>> ranges_;
  std::vector<Range> saved_;
  Round round_;
};

}  // namespace assay::check::scales
