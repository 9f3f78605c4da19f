// Under a pan limit, there may be no time to weigh enough coins.
#pragma once

#include <cstdint>
#include <optional>
#include "engine/model/position.hpp"

namespace assay {

// The most coins among which `fakes` fakes can be named. Let the coins prove genuine as they come
// on the pans. At most 2 * limit * budget do. If the rest outnumber the fakes, those can hide among
// them in two ways.
constexpr Coins most_within_reach(Coins pan_limit, Budget budget, Coins fakes) {
  return 2 * pan_limit * budget + fakes;
}

// How fakes can hide, if they can. Some class may have more coins than that, for the fakes that
// some pattern has in it.
//
// Two like fakes hide better, as they cancel on opposite pans. Keep the other fakes of a case, and
// let the outcomes be what those give. Of the n + 2 coins that the two may be, at most one pair can
// then have been opposite in every weighing, or always off. So of those that are weighed once, each
// weighing has only one pan full. The others take two places, and 2n > 3 * limit * budget is lost.
//
// Under a label, both arguments hold if the case has another answer without the fakes that hide.
//
// Or a class has more coins than its uses allow. Keep all fakes of a case but one, which may then
// be any of the other coins of its class. A weighing shows what the kept fakes alone would give,
// unless that one is on the pans. With u uses, its outcomes thus differ from those in at most u
// places, and each coin needs such a sequence of its own.
enum class Hidden : std::uint8_t { unweighed, cancelled, worn_out };
std::optional<Hidden> out_of_reach(const Position& position, Budget budget);

}  // namespace assay
