#include "search/moves/partial_weighings.hpp"

#include <algorithm>
#include <utility>

namespace assay {

PartialWeighings::PartialWeighings(const Position& position, IsLost is_lost)
    : position_(position),
      is_lost_(std::move(is_lost)),
      plenty_(position.sizes.size()),
      placed_(kSideCount * position.sizes.size()) {
  for (const Pattern pattern : position.patterns)
    for (const Term& term : pattern.terms)
      plenty_[term.cls] = std::max<Coins>(plenty_[term.cls], term.fakes());
}

bool PartialWeighings::refute(const Box& box) {
  for (std::size_t at = 0; at < box.size(); ++at)
    placed_[at] = std::min(box[at].low, plenty_[class_of_part(at)]);
  const auto [known, fresh] = refuted_.try_emplace(placed_);
  if (fresh) {
    known->second = std::ranges::any_of(position_.instrument.outcomes(), [&](Outcome outcome) {
      return is_lost_({placed_, outcome, split_parts(position_, placed_, outcome)});
    });
  }
  return known->second;
}

}  // namespace assay
