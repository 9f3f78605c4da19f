#include "tools/check/scales/rounds.hpp"

#include <cstdlib>

#include "tools/check/base/errors.hpp"

namespace assay::check::scales {

std::vector<Digits> ways_of_a_bag(const Rules& rules) {
  std::vector<Digits> ways(1);
  for (int scale = 0; scale < rules.scales; ++scale) {
    for (const Digits& begun : std::exchange(ways, {})) {
      const Coins most = std::min({rules.bags - part_of(rules, 0, 0, begun).taken, rules.pan_limit,
                                   rules.scale == Scale::detector ? 1 : rules.bags});
      for (Coins take = rules.two_pans() ? -most : 0; take <= most; ++take) {
        require<Refused>(ways.size() < kMaxWaysOfABag,
                         "a bag is past the limit of {} ways to take from it", kMaxWaysOfABag);
        ways.emplace_back(begun).push_back(take);
      }
    }
  }
  return ways;
}

Part part_of(const Rules& rules, std::size_t cls, Coins size, const Digits& takes) {
  Part part{static_cast<std::uint32_t>(cls), size, rules.code_of(takes)};
  for (const Coins take : takes) part.taken += std::abs(take);
  return part;
}

Loads::Loads(const Rules& rules, const Classes& classes)
    : rules_(rules),
      classes_(classes),
      unplaced_(rules.all_coins()),
      pans_(2 * static_cast<std::size_t>(rules.scales)) {
  std::map<Coins, std::size_t> metals;
  for (const auto& [size, tag] : classes) {
    unplaced_ += size * (tag.weight - 1);
    metals_.push_back(metals.emplace(tag.metal, metals.size()).first->second);
  }
  leads_.resize(metals.size() * rules.scales);
}

void Loads::place(std::size_t cls, const Digits& takes, Coins bags) {
  const Coins weight = classes_[cls].tag.weight * bags;
  unplaced_ -= weight;
  for (std::size_t scale = 0; scale < takes.size(); ++scale) {
    pans_[2 * scale + (takes[scale] < 0 ? 1 : 0)] += std::abs(takes[scale]) * bags;
    leads_[metals_[cls] * takes.size() + scale] += takes[scale] * weight;
  }
}

// Ballast goes only on a lighter pan, so it makes no pan fuller than the fullest.
bool Loads::may_be_legal() const {
  Coins uneven = 0;
  for (const Coins lead : leads_) uneven += std::abs(lead);
  return (rules_.pan_limit == kNoPanLimit || std::ranges::max(pans_) <= rules_.pan_limit) &&
         (!rules_.even_pans() || uneven <= unplaced_ * rules_.bags);
}

Walk::Walk(const Rules& rules, const Classes& classes, const std::vector<Digits>& ways,
           bool even_load)
    : rules_(rules),
      classes_(classes),
      ways_(ways),
      has_complements_(even_load && rules.scale == Scale::spring && rules.scales == 1 &&
                       rules.pan_limit == kNoPanLimit && !rules.limits_uses() &&
                       !rules.has_truth()),
      loads_(rules, classes),
      ranges_(classes.size()) {
  require<Refused>(classes.size() <= kMaxEnumeratedClasses,
                   "a position is past the limit of {} classes", kMaxEnumeratedClasses);
  parts_.reserve(ways.size());
  for (const Digits& takes : ways) parts_.push_back(part_of(rules, 0, 1, takes));
}

bool Walk::walk_from(std::size_t cls) {
  const auto& [size, tag] = classes_[cls];
  ranges_[cls].clear();
  for (const Part& way : parts_)
    ranges_[cls].push_back({0, !rules_.limits_uses() || way.taken <= tag.uses ? size : 0});
  return halve(cls);
}

// Pans and scales can be renamed so that the first class has no more bags on a right pan than on
// its left, and no more on a left pan than on the one before. Under an even load, the coins that
// are off a spring scale tell as much as those on it.
bool Walk::has_a_mirror_image_before_it() const {
  Coins room = INT64_MAX;
  if (has_complements_) {
    Coins weighed = 0;
    for (std::size_t way = 0; way < ways_.size(); ++way)
      weighed += ways_[way][0] * ranges_[0][way].low;
    return 2 * weighed > classes_[0].size * rules_.bags;
  }
  for (int scale = 0; scale < rules_.scales; ++scale) {
    Coins right = 0;
    Count most_left = 0;
    Coins left = 0;
    for (std::size_t way = 0; way < ways_.size(); ++way) {
      const auto [low, high] = ranges_[0][way];
      if (ways_[way][scale] < 0) right += low;
      if (ways_[way][scale] > 0) left += low, most_left = plus(most_left, high);
    }
    if (left > room || right > static_cast<Coins>(most_left)) return true;
    room = static_cast<Coins>(most_left);
  }
  return false;
}

// The coins of all ways add up to the size of the class.
bool Walk::halve(std::size_t cls) {
  std::vector<Range>& box = ranges_[cls];
  const Coins size = classes_[cls].size;
  Range sum;
  for (const auto [low, high] : box) sum = {sum.low + low, sum.high + high};
  if (sum.low > size || sum.high < size) return false;
  require<Refused>(saved_.size() < kMaxHalvings * box.size(),
                   "the rounds of a position are past the limit of {} halvings", kMaxHalvings);
  saved_.insert(saved_.end(), box.begin(), box.end());
  for (Range& own : box)
    own = {std::max(own.low, own.high - (sum.high - size)),
           std::min(own.high, own.low + (size - sum.low))};
  const bool ended = halve_narrowed(cls);
  std::copy(saved_.end() - std::ssize(box), saved_.end(), box.begin());
  saved_.resize(saved_.size() - box.size());
  return ended;
}

bool Walk::halve_narrowed(std::size_t cls) {
  std::vector<Range>& box = ranges_[cls];
  const std::size_t before = round_.size();
  Coins loose = classes_[cls].size;
  for (std::size_t way = 0; way < box.size(); ++way) {
    if (box[way].low == 0) continue;
    round_.push_back(
        {static_cast<std::uint32_t>(cls), box[way].low, parts_[way].lever, parts_[way].taken});
    loads_.place(cls, ways_[way], box[way].low);
    loose -= box[way].low;
  }
  const bool wanted = loads_.may_be_legal() && (cls > 0 || !has_a_mirror_image_before_it());
  const bool ended = wanted && loose == 0 && placed(cls);
  const bool open = wanted && loose > 0 && admits(cls);
  for (std::size_t way = 0; way < box.size(); ++way)
    if (box[way].low > 0) loads_.place(cls, ways_[way], -box[way].low);
  round_.resize(before);
  if (!open) return ended;

  Range& widest = *std::ranges::max_element(box, {}, [](Range own) { return own.high - own.low; });
  const auto [low, high] = widest;
  widest = {low, (low + high) / 2};
  if (halve(cls)) return true;
  widest = {(low + high) / 2 + 1, high};
  return halve(cls);
}

}  // namespace assay::check::scales
