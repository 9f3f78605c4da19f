#include "engine/scales/setup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>
#include <sstream>
#include <utility>

#include "engine/base/count.hpp"
#include "engine/base/watch.hpp"
#include "engine/rules/instrument.hpp"
#include "engine/rules/scale_rules.hpp"

namespace assay::scales {
namespace {

// The signs of all sums that take each amount from -`most` to `most` times.
std::string signs_of_sums(std::span<const Coins> amounts, Coins most, Coins sum = 0) {
  if (amounts.empty()) return {symbol(sign_of(sum))};
  std::string signs;
  for (Coins times = -most; times <= most; ++times)
    signs += signs_of_sums(amounts.subspan(1), most, sum + times * amounts[0]);
  return signs;
}

// A balance shows only those signs, so the first amounts with each list of them stand for all. The
// lists cut the amounts into cones. For two fakes the edges of those have numbers up to `most`, and
// for three up to 2 most^2. Some sum of its edges lies within each cone.
std::vector<std::vector<Coins>> ways_to_compare(Coins fakes, Coins most) {
  constexpr std::array<Coins, 4> kLargestBag{kMaxBagSize, kMaxBagSize, 20, 3};
  if (most > kLargestBag.at(fakes))
    throw BadInput(fmt::format("with {} fakes of unknown sizes, a bag holds at most {} coins",
                               fakes, kLargestBag.at(fakes)));
  std::vector<std::vector<Coins>> ways{{}, {1}};
  std::set<std::string> seen;
  const auto offer = [&](std::vector<Coins> amounts) {
    Watch::count(100);
    if (seen.insert(signs_of_sums(amounts, most)).second) ways.push_back(std::move(amounts));
  };
  for (Coins b = 1; fakes >= 2 && b <= 2 * most; ++b)
    for (Coins a = 1; a <= b; ++a) offer({a, b});
  for (Coins c = 1; fakes >= 3 && c <= 6 * most * most; ++c)
    for (Coins b = 1; b <= c; ++b)
      for (Coins a = 1; a <= b; ++a) offer({a, b, c});
  return ways;
}

}  // namespace

Setup::Setup(Rules stated)
    : rules(std::move(stated)),
      scales(static_cast<int>(
          std::min<Coins>(rules.scales, (rules.coins + rules.reference) * rules.bags))),
      two_pans(has_two_pans(rules.scale)),
      even_pans(two_pans && !rules.shuffled),
      shows_numbers(rules.scale == Scale::difference || rules.scale == Scale::spring),
      ties(rules.ties == Ties::arbitrary),
      pan_limit(rules.pan_limit.value_or(kMaxTotalWeight)),
      keeps_ballast(even_pans && (weights_differ(rules) || rules.uses)),
      monotone(!keeps_ballast && !rules.truth && !rules.shuffled) {
  const Coins fakes = std::min({most_fakes(rules), rules.coins, Coins{kMaxFakes}});
  Coins largest = 1;
  if (rules.sizes == Sizes::unknown) {
    Coins room = rules.groups.empty() ? fakes : 0;
    for (const Group& group : rules.groups) room += std::min(group.size, group.fakes.high);
    amounts =
        ways_to_compare(std::min(fakes, room), rules.scale == Scale::balance ? rules.bags : 1);
    for (const auto& way : amounts) largest = std::max(largest, way.empty() ? 1 : way.back());
  }
  Coins most_tilt = rules.shuffled ? 0 : std::max<Coins>(fakes, 1) * largest * rules.bags;
  for (Coins amount = 1; amount <= largest && !rules.shuffled; ++amount)
    offsets.insert(offsets.end(), {amount, -amount});
  for (const auto& [weight, coins] : coins_by_weight(rules)) {
    weights.push_back(weight);
    if (!rules.shuffled) continue;
    offsets.push_back(weight.amount);
    most_tilt += weight.amount * coins.size() * rules.bags;
  }
  effects = offsets;
  if (rules.scale == Scale::detector) std::fill(effects.begin() + 1, effects.end(), 1);

  std::set<std::string> seen;
  for (const ListedCase& one : rules.cases)
    if (has_labels(rules) && seen.insert(one.label).second) labels.push_back(one.label);

  radix_ = 2 * most_tilt + 1;
  Count codes = 1;
  for (int scale = 0; scale < scales; ++scale) codes = multiply(codes, radix_);
  if (scales > 1 && codes == kHuge)
    throw BadInput(
        fmt::format("{} scales with {} different loads each are past the limit of 2^62 in all",
                    scales, radix_));
}

Code Setup::code_of(std::span<const Coins> digits) const {
  Code code = 0;
  for (std::size_t at = digits.size(); at-- > 0;) code = code * radix_ + digits[at];
  return code;
}

Digits Setup::digits_of(Code code) const {
  Digits digits(scales);
  for (Coins& digit : digits) {
    digit = code % radix_;
    digit += digit > radix_ / 2 ? -radix_ : digit < -(radix_ / 2) ? radix_ : 0;
    code = (code - digit) / radix_;
  }
  return digits;
}

Code Setup::outcome_of_all(Code tilts) const {
  if (shows_numbers) return tilts;
  Code outcome = 0;
  for (Code place = 1; tilts != 0; place *= radix_) {
    Coins digit = tilts % radix_;
    digit += digit > radix_ / 2 ? -radix_ : digit < -(radix_ / 2) ? radix_ : 0;
    outcome += place * reading_of(digit);
    tilts = (tilts - digit) / radix_;
  }
  return outcome;
}

Code Setup::tipped(Code tilts, Coins way) const {
  if (scales == 1) return tilts == 0 ? way : reading_of(tilts);
  Digits readings = digits_of(tilts);
  for (Coins& one : readings) one = one == 0 ? way : reading_of(one);
  return code_of(readings);
}

std::string Setup::name_of(Code outcome, std::size_t used) const {
  std::string name;
  const Digits readings = digits_of(outcome);
  for (const Coins reading : std::span(readings).first(used)) {
    name += name.empty() ? "" : " ";
    name += shows_numbers ? std::to_string(reading)
            : two_pans    ? std::string(1, symbol(sign_of(reading)))
            : reading > 0 ? "yes"
                          : "no";
  }
  return name;
}

std::optional<Code> Setup::outcome_named(std::string_view name, std::size_t used) const {
  Digits readings;
  std::istringstream words{std::string(name)};
  for (std::string word; words >> word;) {
    Coins reading = shows_numbers || two_pans ? -1 : 0;
    if (shows_numbers) {
      const char* const end = word.data() + word.size();
      const auto [stop, error] = std::from_chars(word.data() + word.starts_with('+'), end, reading);
      if (error != std::errc{} || stop != end || reading > radix_ / 2 || reading < -(radix_ / 2))
        return std::nullopt;
    } else {
      while (reading <= 1 && name_of(reading, 1) != word) ++reading;
      if (reading > 1) return std::nullopt;
    }
    readings.push_back(reading);
  }
  if (readings.size() != used || std::ssize(readings) > scales) return std::nullopt;
  return code_of(readings);
}

State Setup::state_of(Coins offset) const {
  return static_cast<State>(std::ranges::find(offsets, offset) - offsets.begin());
}

}  // namespace assay::scales
