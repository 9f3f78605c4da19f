#include "engine/game/rules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>

#include "engine/base/errors.hpp"

namespace assay {
namespace {

void require_within(std::string_view what, Coins value, Coins least, Coins most) {
  if (value < least)
    throw BadInput(fmt::format("{} must be at least {}, not {}", what, least, value));
  if (value > most)
    throw BadInput(fmt::format("{} is {}, past the limit of {}", what, value, most));
}

void validate_fakes(const Range& fakes) {
  require_within("the number of fakes", fakes.low, 0, kMaxCoins);
  if (fakes.high < fakes.low)
    throw BadInput(fmt::format("the range of fakes {}..{} runs backwards", fakes.low, fakes.high));
}

// Returns the most fakes that the groups can hold.
Coins validate_groups(const Rules& rules) {
  require_within("the number of groups", std::ssize(rules.groups), 0, kMaxGroups);
  Coins coins = 0;
  Coins fakes = 0;
  for (const Group& group : rules.groups) {
    require_within("the size of a group", group.size, 1, kMaxCoins);
    validate_fakes(group.fakes);
    coins += group.size;
    fakes += std::min(group.size, group.fakes.high);
  }
  if (coins != rules.coins)
    throw BadInput(fmt::format("the groups hold {} coins, not {}", coins, rules.coins));
  return fakes;
}

void validate_record(const Weighing& weighing, std::size_t number, Coins all_coins) {
  const auto& [left, right] = weighing;
  const auto fail = [&](const std::string& fault) {
    throw BadInput(fmt::format("earlier weighing {} {}", number, fault));
  };
  if (const CoinSet strays = (left | right) - CoinSet::run(1, all_coins); !strays.empty())
    fail(fmt::format("names coin {}, but the coins are 1..{}", strays.runs()[0].low, all_coins));
  if (const CoinSet both = left & right; !both.empty())
    fail(fmt::format("has coin {} on both pans", both.runs()[0].low));
  if (left.size() != right.size())
    fail(fmt::format("has unequal pans: {} against {}", left.size(), right.size()));
  if (left.empty()) fail("has empty pans");
}

}  // namespace

void validate(const Rules& rules) {
  const Coins room = rules.groups.empty() ? rules.coins : validate_groups(rules);
  require_within("the number of coins", rules.coins, 1, kMaxCoins);
  require_within("the number of reference coins", rules.reference, 0, kMaxCoins);
  validate_fakes(rules.fakes);
  require_within("the number of fakes", std::min(room, rules.fakes.high), 0, kMaxFakes);
  require_within("the number of lies", rules.lies, 0, kMaxLies);
  require_within("the number of genuine coins to find", rules.genuine, 1, kMaxCoins);
  if (rules.pan_limit) require_within("the pan limit", *rules.pan_limit, 1, kMaxCoins);
  require_within("the number of earlier weighings", std::ssize(rules.after), 0, kMaxRecords);
  for (std::size_t i = 0; i < rules.after.size(); ++i)
    validate_record(rules.after[i].weighing, i + 1, rules.coins + rules.reference);
}

}  // namespace assay
