// Plans that name at most one fake, without lies. A heavy coin spells its word and a light one the
// mirror word, so all that matters is that no two cases spell the same, and that the pans are even.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/model/knowledge.hpp"
#include "search/runtime/step_meter.hpp"

namespace assay::plans {

class OneFake {
 public:
  // Nothing when the position is of another form.
  static std::optional<OneFake> of(const Position& position);

  // Whether even the words that weigh their coins least often ask too much of the pans.
  bool overloads_pans(Budget budget) const;

  // Deals out different words, and swaps them until the pans are even. With `spare_one`, one coin
  // is never weighed. It gives up by itself, and proves nothing.
  std::optional<Plan> deal(const Knowledge& start, Budget budget, bool spare_one,
                           std::uint64_t seed, StepMeter& meter) const;

 private:
  // Coins by Way.
  using Census = std::array<Coins, 3>;

  bool may_spare(Way way) const;

  std::vector<Way> ways_;  // by class
  Census census_{};
  bool surely_a_fake_ = true;
  bool asks_direction_ = true;
  Coins largest_pan_ = 0;
};

}  // namespace assay::plans
