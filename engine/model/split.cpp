#include "engine/model/split.hpp"

#include <algorithm>
#include <bitset>
#include <numeric>

#include "engine/model/shares.hpp"

namespace assay {

Branch split(const Position& position, const Placement& placement, Outcome outcome,
             const Poll& poll) {
  return split_parts(position, part_sizes(position.sizes, placement), outcome, poll);
}

Branch split_parts(const Position& position, std::vector<Coins> sizes, Outcome outcome,
                   const Poll& poll) {
  const Watch watch(poll);
  const bool reached = !position.further.truth || true_outcome(position, sizes) == outcome;
  const Coins left_out = position.coins() - std::reduce(sizes.begin(), sizes.end());
  for (std::size_t cls = 0; cls < position.tags.size() && left_out > 0; ++cls) {
    const Coins* own = &sizes[part(cls, Side::left)];
    sizes.push_back(position.sizes[cls] - std::reduce(own, own + kSideCount));
  }
  std::vector<Tag> tags = tags_of_parts(position.tags, sizes.size());
  const Coins untagged = tags.empty() ? left_out : 0;
  Position parts = position_in(position.game().after_clearing(untagged), std::move(sizes), {},
                               position.ballast + untagged, std::move(tags));
  parts.patterns.reserve(position.patterns.size() + 8, position.patterns.term_count() + 32);
  const auto keep = [&](Outcome, const Pattern& pattern) {
    parts.patterns.add(pattern);
    return true;
  };
  Refiner refine(parts.sizes, keep, outcome, position.further.ties);
  if (reached)
    for (const Pattern pattern : position.patterns) refine(pattern);
  return normalise(parts);
}

std::vector<Tag> tags_of_parts(std::span<const Tag> tags, std::size_t parts) {
  std::vector<Tag> all;
  if (tags.empty()) return all;
  all.reserve(parts);
  for (const Tag& tag : tags) all.insert(all.end(), {tag.used(), tag.used(), tag});
  if (all.size() < parts) all.insert(all.end(), tags.begin(), tags.end());
  return all;
}

std::optional<Outcome> true_outcome(const Position& position, std::span<const Coins> parts) {
  Coins tilt = 0;
  for (std::size_t cls = 0; cls < position.tags.size(); ++cls) {
    if (position.tags[cls].truth == 0) continue;
    const Coins* own = &parts[part(cls, Side::left)];
    if (std::reduce(own, own + kSideCount) < position.sizes[cls]) return std::nullopt;
    tilt += position.tags[cls].truth * (own[0] - own[1]);
  }
  return outcome_of(tilt);
}

bool may_tell_nothing(const Position& position, const Placement& placement) {
  std::bitset<kOutcomes.size()> occur;
  const auto note = [&](Outcome outcome, const Pattern&) {
    if (outcome != Outcome::balanced || !position.further.ties) occur.set(index(outcome));
    return occur.count() < 2;
  };
  const std::vector<Coins> parts = part_sizes(position.sizes, placement);
  Refiner refine(parts, note);
  for (const Pattern pattern : position.patterns)
    if (!refine({pattern.terms, 0, pattern.amounts})) return false;
  return true;
}

void clear_classes_without_fakes(Position& position) {
  const Coins suspects = position.suspects();
  const std::vector<Coins> sizes = position.sizes;
  std::ranges::fill(position.sizes, 0);
  for (const Pattern pattern : position.patterns)
    for (const Term& term : pattern.terms) position.sizes[term.cls] = sizes[term.cls];
  const Game rest = position.game().after_clearing(suspects - position.coins());
  position.wanted = rest.wanted();
  position.cleared = rest.cleared();
}

}  // namespace assay
