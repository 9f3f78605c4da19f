#include "engine/strategy/rotation.hpp"

#include <fmt/format.h>

#include <utility>

#include "engine/base/count.hpp"
#include "engine/strategy/trisection.hpp"

namespace assay {
namespace {

class Rotation final : public Strategy {
 public:
  Rotation(Coins coins, std::size_t moves, std::optional<Outcome> so_far)
      : coins_(coins), moves_(moves), so_far_(so_far) {}

  Step step(const Knowledge& /*knowledge*/) const override {
    Step step{rotated(rotation_blocks(coins_), moves_), {}};
    for (const Outcome outcome : kOutcomes) {
      const bool changed = so_far_ && outcome != *so_far_;
      step.next.push_back(changed ? trisect()
                                  : std::make_shared<Rotation>(coins_, moves_ + 1, outcome));
    }
    return step;
  }

 private:
  Coins coins_;
  std::size_t moves_;
  std::optional<Outcome> so_far_;  // what every weighing has shown
};

Coins rotation_capacity(Budget budget) {
  return static_cast<Coins>(power_of_three(budget) - 3) / 2;
}

}  // namespace

std::vector<Blocks> rotation_blocks(Coins coins) {
  const Coins row = coins / 3;
  std::vector<Blocks> blocks;
  // A row holds 3^k + ... + 3 + 1 coins, so its first block is two thirds of it, rounded up.
  for (Coins used = 0; used < row;) {
    const Coins size = (2 * (row - used) + 1) / 3;
    const auto block = [&](Coins before) { return Range{before + used + 1, before + used + size}; };
    blocks.push_back({block(0), block(row), block(2 * row)});
    used += size;
  }
  return blocks;
}

Weighing rotated(const std::vector<Blocks>& blocks, std::size_t moves) {
  Weighing weighing;
  for (std::size_t size = 0; size < blocks.size(); ++size) {
    const std::size_t shift = size < moves ? 1 : 0;
    weighing.left.insert(blocks[size][shift]);
    weighing.right.insert(blocks[size][shift + 1]);
  }
  return weighing;
}

Construction rotation(const Rules& rules, std::optional<Budget> budget) {
  constexpr std::string_view kName = "rotation";
  require_plain_rules(kName, rules);
  if (rules.fakes.high != 1 || (rules.kind != Kind::unknown && rules.kind != Kind::mixed)) {
    throw OutsideMethod(kName, "one fake of unknown direction", "kind");
  }
  // Balance throughout leaves one answer over: the coin set aside, or else that there is no fake.
  const Coins aside = rules.goal == Goal::identify && rules.fakes.low == 1 ? 1 : 0;
  Budget needed = 2;
  while (rotation_capacity(needed) + aside < rules.coins) ++needed;
  if (rules.coins < rotation_capacity(needed)) {
    throw OutsideMethod(kName,
                        fmt::format("(3^W-3)/2 coins (3, 12, 39, 120, ...), or one more under "
                                    "the goal identify, not {}",
                                    rules.coins),
                        "goal");
  }
  return {method_budget(kName, needed, budget),
          std::make_shared<Rotation>(rules.coins, 0, std::nullopt)};
}

}  // namespace assay
