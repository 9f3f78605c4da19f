#include "engine/model/split.hpp"

#include <algorithm>

#include <numeric>

#include "engine/model/shares.hpp"

namespace assay {

Branch split(const Position& position, const Placement& placement, Outcome outcome) {
  return split_parts(position, part_sizes(position.sizes, placement), outcome);
}

Branch split_parts(const Position& position, std::vector<Coins> sizes, Outcome outcome) {
  const Range tilts = position.instrument.tilts_of(outcome);
  const bool reached =
      !position.instrument.truth || tilts.contains(true_tilt(position, sizes).value_or(kHuge));
  const Coins left_out = position.coins() - std::reduce(sizes.begin(), sizes.end());
  for (std::size_t cls = 0; cls < position.tags.size() && left_out > 0; ++cls) {
    const Coins* own = &sizes[part(cls, Side::left)];
    sizes.push_back(position.sizes[cls] - std::reduce(own, own + kSideCount));
  }
  std::vector<Tag> tags = tags_of_parts(position.tags, sizes.size());
  const Coins untagged = tags.empty() ? left_out : 0;
  Position parts{position.after_clearing(untagged),
                 std::move(sizes),
                 {},
                 position.ballast + untagged,
                 std::move(tags)};
  parts.patterns.reserve(position.patterns.size() + 8, position.patterns.term_count() + 32);
  Spreader spread(parts.sizes, [&](int tilt, const Pattern& pattern) {
    parts.patterns.add(pattern.terms, pattern.lies - (tilts.contains(tilt) ? 0 : 1),
                       pattern.amounts);
    return true;
  });
  if (reached)
    for (const Pattern pattern : position.patterns)
      spread(pattern, pattern.lies > 0 ? kAnyTilt : tilts);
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

std::optional<Coins> true_tilt(const Position& position, std::span<const Coins> parts) {
  Coins tilt = 0;
  for (std::size_t cls = 0; cls < position.tags.size(); ++cls) {
    if (position.tags[cls].truth == 0) continue;
    const Coins* own = &parts[part(cls, Side::left)];
    if (std::reduce(own, own + kSideCount) < position.sizes[cls]) return std::nullopt;
    tilt += position.tags[cls].truth * (own[0] - own[1]);
  }
  return tilt;
}

bool may_tell_nothing(const Position& position, const Placement& placement) {
  const std::vector<Coins> parts = part_sizes(position.sizes, placement);
  Range seen{kNoPanLimit, -kNoPanLimit};
  const auto shown_by_all = [&](Outcome outcome) {
    const Range tilts = position.instrument.tilts_of(outcome);
    return tilts.low <= seen.low && seen.high <= tilts.high;
  };
  Spreader spread(parts, [&](int tilt, const Pattern&) {
    if (seen.contains(tilt)) return true;
    seen = {std::min<Coins>(seen.low, tilt), std::max<Coins>(seen.high, tilt)};
    return std::ranges::any_of(position.instrument.outcomes(), shown_by_all);
  });
  for (const Pattern pattern : position.patterns)
    if (!spread(pattern)) return false;
  return true;
}

void clear_classes_without_fakes(Position& position) {
  const Coins suspects = position.suspects();
  const std::vector<Coins> sizes = position.sizes;
  std::ranges::fill(position.sizes, 0);
  for (const Pattern pattern : position.patterns)
    for (const Term& term : pattern.terms) position.sizes[term.cls] = sizes[term.cls];
  static_cast<Game&>(position) = position.after_clearing(suspects - position.coins());
}

}  // namespace assay
