#include "search/moves/tagged_box.hpp"

#include <algorithm>
#include <vector>

namespace assay {

bool keep_to_tags(const Position& position, Box& box) {
  std::vector<Range> leads;  // of the left pan, by metal
  for (std::size_t cls = 0; cls < position.tags.size(); ++cls) {
    Range& left = box[part(cls, Side::left)];
    Range& right = box[part(cls, Side::right)];
    if (position.tags[cls].uses == 0) left.high = right.high = 0;
    if (left.size() <= 0 || right.size() <= 0) return false;
    if (!position.instrument.weights) continue;
    const auto [metal, amount] = position.tags[cls].weight;
    leads.resize(std::max<std::size_t>(leads.size(), metal + 1));
    leads[metal].low += amount * (left.low - right.high);
    leads[metal].high += amount * (left.high - right.low);
  }
  for (std::size_t cls = 0; cls < position.tags.size() && !leads.empty(); ++cls) {
    const auto [metal, amount] = position.tags[cls].weight;
    if (!leads[metal].contains(0)) return false;
    const Coins up = -leads[metal].low / amount;  // coins by which the least lead may still rise
    const Coins down = leads[metal].high / amount;
    Range& left = box[part(cls, Side::left)];
    Range& right = box[part(cls, Side::right)];
    left = {std::max(left.low, left.high - down), std::min(left.high, left.low + up)};
    right = {std::max(right.low, right.high - up), std::min(right.high, right.low + down)};
  }
  return true;
}

bool spare_ballast(const Position& position, Box& box) {
  const std::vector<Tag>& tags = position.tags;
  bool may_weigh_a_suspect = false;
  std::size_t first = 0;  // of the ballast
  for (; first < tags.size() && !tags[first].ballast; ++first)
    may_weigh_a_suspect |=
        box[part(first, Side::left)].high + box[part(first, Side::right)].high > 0;
  for (std::size_t cls = first; cls < tags.size(); ++cls) {
    const auto [left, right, off] = certain_coins(box, cls);
    for (std::size_t other = first; other < tags.size() && left + right > 0; ++other) {
      if (tags[other].weight != tags[cls].weight) continue;
      if (left > 0) box[part(other, Side::right)].high = 0;
      if (right > 0) box[part(other, Side::left)].high = 0;
      if (tags[other].uses > tags[cls].uses) box[part(other, Side::off)].high = 0;
    }
  }
  return may_weigh_a_suspect;
}

}  // namespace assay
