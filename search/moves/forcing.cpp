#include "search/moves/forcing.hpp"

#include <algorithm>

#include "engine/model/certain_fakes.hpp"

namespace assay {

std::optional<Placement> forcing_weighing(const Position& position) {
  const std::vector<CertainFakes> certain = certain_fakes(position);
  const auto known = [&](std::size_t cls) {
    return position.is_ballast(cls) || std::ranges::count(certain, cls, &CertainFakes::cls) > 0;
  };
  const auto fake = std::ranges::find_if(position.tags, &Tag::truth);
  if (fake == position.tags.end()) return std::nullopt;

  Placement placement(position.sizes.size());
  // Puts up to `most` coins of one kind on a pan, and returns how many.
  const auto put = [&](Coins Cut::*pan, int truth, bool are_known, Coins most) {
    Coins coins = 0;
    for (std::size_t cls = 0; cls < placement.size(); ++cls)
      if (position.tags[cls].truth == truth && known(cls) == are_known &&
          position.tags[cls].uses > 0)
        coins += placement[cls].*pan = std::min(position.sizes[cls], most - coins);
    return coins;
  };
  // One more to be proved than are known. With none to be proved, a known one goes on their pan.
  const auto oppose = [&](int truth, Coins Cut::*own, Coins Cut::*other) {
    const Coins most = (position.instrument.pan_limit + 1) / 2;
    const Coins fresh = put(own, truth, false, 1 + put(other, truth, true, most - 1));
    put(other, truth, true, std::max<Coins>(0, fresh - 1));
    if (fresh == 0) put(own, truth, true, 1);
  };
  oppose(fake->truth, &Cut::left, &Cut::right);
  oppose(0, &Cut::right, &Cut::left);
  return legal(position, placement) ? std::optional(placement) : std::nullopt;
}

}  // namespace assay
