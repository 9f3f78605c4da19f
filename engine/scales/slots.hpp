// Which rounds are legal.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <span>
#include <vector>

#include "engine/scales/spread.hpp"

namespace assay::scales {

// The ways to take coins from one bag. The first takes none.
//
// Coins of a bag on both pans of a scale cancel, and a detector needs only one of them. Such ways
// show what a way with fewer coins shows, and are left out.
class Slots {
 public:
  explicit Slots(const Setup& setup);

  std::uint32_t size() const { return static_cast<std::uint32_t>(parts_.size()); }

  // If there are too many, these take fewer coins from a bag than the rules allow.
  bool complete() const { return complete_; }

  // From the bag to each scale, where the right pan counts as negative.
  std::span<const Coins> takes(std::uint32_t slot) const {
    return {takes_.data() + slot * scales_, scales_};
  }
  Coins taken(std::uint32_t slot) const { return parts_[slot].taken; }

  Part part(std::size_t cls, std::uint32_t slot, Coins size) const {
    return {static_cast<std::uint32_t>(cls), slot, size, parts_[slot].lever, parts_[slot].taken};
  }

 private:
  bool list(const Setup& setup, Digits& takes, Coins left);

  std::size_t scales_;
  std::vector<Coins> takes_;
  std::vector<Part> parts_;
  bool complete_ = true;
};

// What lies on the pans, as coins are put on and taken off.
class Loads {
 public:
  Loads(const Setup& setup, const Slots& slots, const Position& position);

  void add(std::size_t cls, std::uint32_t slot, Coins bags) {
    if (!matters_) return;
    const Weight weight = weights_[cls];
    for (std::size_t scale = 0; const Coins take : slots_.takes(slot)) {
      pans_[2 * scale + (take < 0 ? 1 : 0)] += std::abs(take) * bags;
      leads_[std::size_t{weight.metal} * setup_.scales + scale++] += take * bags * weight.amount;
    }
  }

  bool matter() const { return matters_; }
  Coins weight_of(std::size_t cls) const { return weights_[cls].amount; }

  // By how much the pans are too full, or too uneven for the ballast and for bags of the weight
  // `more`. It is 0 for a legal round.
  Coins excess(Coins more = 0) const {
    if (!matters_) return 0;
    Coins over = 0;
    for (const Coins pan : pans_) over += std::max<Coins>(0, pan - setup_.pan_limit);
    Coins uneven = -(ballast_ + more) * setup_.rules.bags;
    for (const Coins lead : leads_) uneven += std::abs(lead);
    return over + (setup_.even_pans ? std::max<Coins>(0, uneven) : 0);
  }

 private:
  const Setup& setup_;
  const Slots& slots_;
  bool matters_;
  Coins ballast_;
  std::vector<Weight> weights_;  // by class
  std::vector<Coins> pans_;
  std::vector<Coins> leads_;  // by metal and scale
};

// Whether rounds come in sets that leave the same branches. Pans can be swapped, and scales. And
// where all cases weigh the same in all, what is on a spring scale can be swapped with what is not.
bool has_mirror_images(const Setup& setup, const Position& position);

inline bool has_uses_for(const Setup& setup, const Class& cls, Coins taken) {
  return !setup.rules.uses || taken <= cls.tag.uses;
}

}  // namespace assay::scales
