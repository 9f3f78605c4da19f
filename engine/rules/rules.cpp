#include "assay/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <utility>

#include "assay/errors.hpp"
#include "engine/base/count.hpp"
#include "engine/rules/game.hpp"
#include "engine/rules/instrument.hpp"
#include "engine/rules/rule_rows.hpp"
#include "engine/rules/scale_rules.hpp"
#include "engine/rules/weights.hpp"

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

template <typename Value>
void validate_rule(const Rules& rules, const RuleRow<Value>& row) {
  const Value& value = rules.*row.field;
  std::optional<Coins> number;
  if constexpr (NumberField<Value>) number = value;
  if constexpr (ListField<Value>) number = std::ssize(value);
  if constexpr (std::same_as<Value, Range>) number = value.low;
  if (number) require_within(row.noun, *number, row.range.low, row.range.high);
}

void validate_rule(const Rules& rules, const RuleRow<Goal>& /*row*/) {
  for (const GoalRow& goal : kGoals) {
    if (!goal.number || goal.k(rules) == goal.number->by_default) continue;
    require_within(goal.number->noun, goal.k(rules), goal.number->least, kMaxCoins);
  }
}

// Returns the most fakes that the groups can hold.
Coins validate_groups(const Rules& rules) {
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

void validate_record(const Weighing& weighing, std::size_t number, const Rules& rules) {
  const Coins all_coins = rules.coins + rules.reference;
  const auto& [left, right] = weighing;
  const auto fail = [&](const std::string& fault) {
    throw BadInput(fmt::format("earlier weighing {} {}", number, fault));
  };
  // What was weighed earlier is outside the pan limit.
  const PanFaults faults = pan_faults(weighing, rules);
  if (!faults.unknown.empty())
    fail(fmt::format("names coin {}, but the coins are 1..{}", faults.unknown.runs()[0].low,
                     all_coins));
  if (!faults.on_both.empty())
    fail(fmt::format("has coin {} on both pans", faults.on_both.runs()[0].low));
  if (faults.unequal && weights_differ(rules))
    fail("has pans that would not balance if all their coins were genuine");
  if (faults.unequal)
    fail(fmt::format("has unequal pans: {} against {}", left.size(), right.size()));
  if (faults.empty) fail("has empty pans");
}

void validate_weights(const Rules& rules) {
  Count total = 0;
  for (const WeightRun& run : rules.weights) {
    require_within("a weight", run.weight, 1, run.metal.empty() ? kMaxCoins : 1);
    require_within("the number of coins of a weight", run.coins, 1, 2 * kMaxCoins);
    if (!run.metal.empty() && !is_a_metal(run.metal))
      throw BadInput("the name of a metal is a word of letters");
    total = add(total, multiply(run.weight, run.coins));
  }
  if (total > kMaxTotalWeight) throw BadInput("the weights add up to more than the limit of 10^18");
  const Coins listed = coins_listed(rules.weights);
  if (rules.weights.empty() || listed == rules.coins + rules.reference) return;
  throw BadInput(
      fmt::format("the list of weights is for {} coin{}, but the puzzle has {}{}", listed,
                  listed == 1 ? "" : "s", rules.coins + rules.reference,
                  rules.reference == 0 ? "" : ": it names the suspects, and then the references"));
}

void validate_truth(const Case& truth) {
  if (const CoinSet both = truth.heavy & truth.light; !both.empty())
    throw BadInput(fmt::format("the truth has coin {} both heavy and light", both.runs()[0].low));
  require_within("the number of fakes in the truth", (truth.heavy | truth.light).size(), 0,
                 kMaxFakes);
  if (!truth.amounts.empty()) throw BadInput("the truth cannot say by how much a fake is off");
}

void refuse_clashes(const Rules& rules) {
  const bool truth = rules.truth.has_value();
  const bool ties = rules.ties == Ties::arbitrary;
  const std::pair<bool, std::string_view> clashes[] = {
      {truth && rules.lies > 0,
       "a truth does not combine with lies: the weigher could not know what will be reported"},
      {truth && ties,
       "a truth does not combine with arbitrary ties: the weigher could not know how they tip"},
      {truth && rules.sizes == Sizes::unknown,
       "a truth does not combine with unknown sizes: it does not say how the fakes compare"},
      {truth && rules.fixed,
       "a truth does not combine with a fixed plan: a demonstration is fixed in advance already"},
      {ties && rules.lies > 0,
       "arbitrary ties do not combine with lies: a tie has no one true outcome to lie about"},
      {!rules.weights.empty() && !rules.shuffled && row_of(rules.goal).form == AnswerForm::piles,
       "weights do not combine with the goals equal and unequal, which compare piles of like "
       "coins"},
  };
  for (const auto& [clash, reason] : clashes)
    if (clash) throw BadInput(std::string(reason));
}

}  // namespace

void validate(const Rules& rules) {
  for_each_rule([&](const auto& row) { validate_rule(rules, row); });
  validate_fakes(rules.fakes);
  const Coins room = rules.groups.empty() ? rules.coins : validate_groups(rules);
  const Coins fakes = std::min(room, most_fakes(rules));
  require_within("the number of fakes", fakes, 0, kMaxFakes);
  refuse_clashes(rules);
  if (rules.sizes == Sizes::unknown)
    require_within("the number of fakes of unknown sizes", fakes, 0, kMaxUnequalFakes);
  validate_weights(rules);
  if (rules.truth) validate_truth(*rules.truth);
  validate_scale_rules(rules);
  for (std::size_t i = 0; i < rules.after.size() && !has_scale_rules(rules); ++i)
    validate_record(rules.after[i].weighing, i + 1, rules);
}

void validate_budget(std::int64_t budget) {
  if (budget >= 0 && budget <= kMaxBudget) return;
  throw BadInput(fmt::format("the number of weighings must be from 0 to the limit of {}, not {}",
                             kMaxBudget, budget));
}

bool treats_coins_alike(const Rules& rules) {
  return rules.reference == 0 && rules.groups.empty() && rules.after.empty() &&
         !weights_differ(rules) && !rules.truth && rules.cases.empty();
}

Coins highest_recorded(const std::vector<Record>& records) {
  Coins highest = 0;
  for (const Record& record : records) {
    const CoinSet weighed = coins_on(loading_of(record));
    if (!weighed.empty()) highest = std::max(highest, weighed.runs().back().high);
  }
  return highest;
}

}  // namespace assay
