#include "search/moves/thirds.hpp"

#include <algorithm>
#include <utility>

namespace assay {

std::optional<std::vector<Partial>> lost_thirds(const Position& position,
                                                const PartialWeighings::IsLost& is_lost) {
  std::size_t largest = 0;
  for (std::size_t cls = 1; cls < position.sizes.size() && !position.is_ballast(cls); ++cls)
    if (position.sizes[cls] > position.sizes[largest]) largest = cls;
  std::vector<Partial> thirds;
  for (const Side side : kSides) {
    std::vector<Coins> placed(kSideCount * position.sizes.size());
    placed[part(largest, side)] = (position.sizes[largest] + 2) / 3;
    const auto refutes = [&](Outcome outcome) {
      Partial third{placed, outcome, split_parts(position, placed, outcome)};
      if (!is_lost(third)) return false;
      thirds.push_back(std::move(third));
      return true;
    };
    if (std::ranges::none_of(position.instrument.outcomes(), refutes)) return std::nullopt;
  }
  return thirds;
}

}  // namespace assay
