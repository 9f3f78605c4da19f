#include "search/moves/witnesses.hpp"

#include <array>
#include <bit>

#include "search/runtime/cpu_features.hpp"
#include "search/runtime/random.hpp"
#include "search/runtime/tuning.hpp"

namespace assay {

Witnesses::Witnesses(const Position& position)
    : most_blamed_(static_cast<int>(position.suspects() - position.wanted)),
      first_{0},
      cases_(tuning::kWitnesses),
      pans_(position.sizes.size() + 1) {
  for (const Coins size : position.sizes) first_.push_back(first_.back() + static_cast<int>(size));
  Random random(0);
  for (Witness& one : cases_) {
    for (const Term& term : position.patterns[random.below(position.patterns.size())].terms) {
      for (int drawn = 0; drawn < term.fakes();) {
        const Mask coin = Mask{1} << (first_[term.cls] + random.below(position.sizes[term.cls]));
        if (((one.heavy | one.light) & coin) == 0)
          (drawn++ < term.heavy ? one.heavy : one.light) |= coin;
      }
    }
  }
}

bool Witnesses::refute(const Placement& placement, std::size_t from) {
  const auto run = [](Coins first, Coins count) {
    return static_cast<Mask>(((__uint128_t{1} << count) - 1) << first);
  };
  for (std::size_t cls = from; cls < placement.size(); ++cls) {
    const auto [left, right] = placement[cls];
    pans_[cls + 1] = {pans_[cls].left | run(first_[cls], left),
                      pans_[cls].right | run(first_[cls] + left, right)};
  }
  const auto blames_too_many = [&] {
    const auto [left, right] = pans_.back();
    std::array<Mask, kOutcomes.size()> blamed{};
    for (const auto [heavy, light] : cases_) {
      const int tilt = std::popcount((heavy & left) | (light & right)) -
                       std::popcount((heavy & right) | (light & left));
      Mask& coins = blamed[index(sign_of(tilt))];
      coins |= heavy | light;
      if (std::popcount(coins) > most_blamed_) return true;
    }
    return false;
  };
  return has_wide_instructions() ? run_wide(blames_too_many) : blames_too_many();
}

}  // namespace assay
