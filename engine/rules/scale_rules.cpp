#include "engine/rules/scale_rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "engine/base/count.hpp"
#include "engine/rules/goals.hpp"
#include "engine/rules/weights.hpp"

namespace assay {
namespace {

void refuse_clashes_of_scales(const Rules& rules) {
  const bool numbers = rules.scale == Scale::difference || rules.scale == Scale::spring;
  const bool listed = !rules.cases.empty();
  const bool shuffled = rules.shuffled;
  const bool none = shuffled && rules.fakes == Range{0, 0};
  const bool says_fakes = (rules.fakes != Rules{}.fakes && !none) || !rules.fake_counts.empty() ||
                          rules.kind != Rules{}.kind || !rules.groups.empty();
  const bool of_weights = rules.goal == Goal::full ||
                          row_of(rules.goal).form == AnswerForm::any_coin ||
                          row_of(rules.goal).form == AnswerForm::piles;
  const bool metals =
      std::ranges::any_of(rules.weights, [](auto& run) { return !run.metal.empty(); });
  const std::pair<bool, std::string_view> clashes[] = {
      {rules.ties == Ties::arbitrary && rules.scale != Scale::balance,
       "arbitrary ties need a balance: no other scale tips"},
      {rules.sizes == Sizes::unknown && numbers,
       "unknown sizes do not combine with this scale, whose unit is the one offset of all fakes"},
      {listed && (says_fakes || shuffled),
       "listed cases take the place of the number of fakes, their kind, groups and shuffling"},
      {has_labels(rules) && rules.goal != Goal::full,
       "cases with labels take no goal: the label is what must be told"},
      {shuffled && rules.weights.empty(), "shuffled coins need weights, such as 1..5"},
      {shuffled && metals, "shuffled coins need weights that are numbers, and no metals"},
      {shuffled && (says_fakes || rules.sizes == Sizes::unknown),
       "shuffled coins have no fakes, so they take no number, kind, groups or sizes of fakes"},
      {shuffled && rules.scale == Scale::detector,
       "shuffled coins have no fakes, so a detector shows nothing"},
      {shuffled && !of_weights,
       "shuffled coins have no fakes, so the goal is full, any, rank, equal or unequal"},
      {!shuffled && rules.goal == Goal::rank, "the goal rank needs shuffled weights"},
      {rules.truth && rules.truth->as_listed != shuffled,
       "the truth is \"as listed\" when the weights are shuffled, and only then"},
  };
  for (const auto& [clash, reason] : clashes)
    if (clash) throw BadInput(std::string(reason));
}

void validate_ranks(const Rules& rules) {
  if (rules.ranks.empty()) throw BadInput("the goal rank needs a number, as in rank:1");
  std::set<Coins> seen;
  for (const Amount rank : rules.ranks) {
    const Coins place = rank.at(rules.coins);
    if (place < 1 || place > rules.coins)
      throw NoCases(fmt::format("there is no rank {} among {} coins", place, rules.coins));
    if (!seen.insert(place).second)
      throw NoCases(fmt::format("the goal has the rank {} twice", place));
  }
}

void validate_cases(const Rules& rules) {
  for (std::size_t number = 1; const auto& [fakes, label] : rules.cases) {
    const auto fail = [&](const std::string& fault) {
      return fmt::format("case {} {}", number, fault);
    };
    if (const CoinSet both = fakes.heavy & fakes.light; !both.empty())
      throw BadInput(fail(fmt::format("has coin {} both heavy and light", both.runs()[0].low)));
    if (const CoinSet past = (fakes.heavy | fakes.light) - CoinSet::run(1, rules.coins);
        !past.empty())
      throw NoCases(fail(fmt::format("names coin {}, but the suspects are 1..{}",
                                     past.runs()[0].low, rules.coins)));
    if (fakes.as_listed || !fakes.amounts.empty())
      throw BadInput(fail("must name its fakes alone"));
    if (label.empty() == has_labels(rules))
      throw BadInput(fail("differs from the first: give a label to each case, or to none"));
    if (std::ranges::any_of(label, [](unsigned char c) { return c < ' '; }))
      throw BadInput(fail("has a control character in its label"));
    ++number;
  }
}

// By how much the left pan outweighs the right when all coins are genuine, for each metal.
bool loads_evenly(const Pans& pans, const Rules& rules) {
  std::map<std::uint16_t, Coins> leads;
  for (const auto& [weight, coins] : coins_by_weight(rules)) {
    for (const auto& [each, bags] : pans.left)
      leads[weight.metal] += weight.amount * each * (bags & coins).size();
    for (const auto& [each, bags] : pans.right)
      leads[weight.metal] -= weight.amount * each * (bags & coins).size();
  }
  return std::ranges::all_of(leads, [](auto& lead) { return lead.second == 0; });
}

}  // namespace

bool has_scale_rules(const Rules& rules) {
  return rules.scale != Scale::balance || rules.scales > 1 || rules.bags > 1 || rules.shuffled ||
         !rules.cases.empty() || !rules.fake_counts.empty() ||
         std::ranges::any_of(rules.after, [](auto& record) { return !record.loading.empty(); });
}

CoinSet numbers_of_fakes(const Rules& rules) {
  CoinSet numbers;
  for (const AmountRange& some :
       rules.fake_counts.empty() ? std::vector{AmountRange::of(rules.fakes)} : rules.fake_counts)
    numbers |=
        CoinSet::run(some.at(rules.coins).low, std::min(some.high.at(rules.coins), rules.coins));
  return numbers;
}

Coins most_fakes(const Rules& rules) {
  Coins most = 0;
  for (const ListedCase& one : rules.cases)
    most = std::max(most, (one.fakes.heavy | one.fakes.light).size());
  if (rules.shuffled || !rules.cases.empty()) return most;
  if (rules.fake_counts.empty()) return rules.fakes.high;
  const CoinSet numbers = numbers_of_fakes(rules);
  return numbers.empty() ? 0 : numbers.runs().back().high;
}

void validate_scale_rules(const Rules& rules) {
  refuse_clashes_of_scales(rules);
  if (rules.goal == Goal::rank) validate_ranks(rules);
  validate_cases(rules);
  if (!has_scale_rules(rules)) return;
  Count total = 0;
  for (const auto& [weight, coins] : coins_by_weight(rules))
    total = add(total, multiply(weight.amount, coins.size()));
  if (multiply(total, rules.bags) > kMaxTotalWeight)
    throw BadInput("the coins of all the bags weigh more than the limit of 10^18");
  for (std::size_t at = 0; at < rules.after.size(); ++at) {
    if (const auto fault = fault_of(loading_of(rules.after[at]), rules, false))
      throw BadInput(fmt::format("earlier weighing {} has {}", at + 1, *fault));
  }
}

Loading loading_of(const Record& record) {
  if (!record.loading.empty()) return record.loading;
  Pans pans;
  add_to(pans.left, record.weighing.left, 1);
  add_to(pans.right, record.weighing.right, 1);
  return {pans};
}

std::string shown_in(const Record& record) {
  return record.loading.empty() ? std::string(1, symbol(record.outcome)) : record.shown;
}

CoinSet coins_on(const Pan& pan) {
  CoinSet all;
  for (const auto& [each, bags] : pan) all |= bags;
  return all;
}

CoinSet coins_on(const Loading& loading) {
  CoinSet all;
  for (const auto& [left, right] : loading) all |= coins_on(left) | coins_on(right);
  return all;
}

Coins size_of(const Pan& pan) {
  Count coins = 0;
  for (const auto& [each, bags] : pan) coins = add(coins, multiply(each, bags.size()));
  return static_cast<Coins>(coins);
}

void add_to(Pan& pan, const CoinSet& bags, Coins each) {
  Pan sum;
  const auto put = [&](Coins number, const CoinSet& some) {
    if (!some.empty()) sum[number] |= some;
  };
  put(each, bags - coins_on(pan));
  for (const auto& [before, own] : pan) put(before, own - bags), put(before + each, own & bags);
  pan = std::move(sum);
}

Pan taken_with(Pan before, const Loading& loading) {
  for (const auto& [left, right] : loading) {
    for (const Pan* pan : {&left, &right})
      for (const auto& [each, bags] : *pan) add_to(before, bags, each);
  }
  return before;
}

std::optional<std::string> fault_of(const Loading& loading, const Rules& rules, bool in_budget) {
  const CoinSet all = coins_on(loading);
  if (all.empty()) return "empty pans";
  if (std::ssize(loading) > rules.scales)
    return fmt::format("{} scales, and the rules have {}", loading.size(), rules.scales);
  if (all.runs().back().high > rules.coins + rules.reference)
    return fmt::format("coin {}, but the coins are 1..{}", all.runs().back().high,
                       rules.coins + rules.reference);
  const Pan taken = taken_with({}, loading);
  if (const auto& [each, bags] = *taken.rbegin(); each > rules.bags) {
    return rules.bags == 1 ? fmt::format("coin {} more than once", bags.runs()[0].low)
                           : fmt::format("{} coins from bag {}, which holds {}", each,
                                         bags.runs()[0].low, rules.bags);
  }
  for (const Pans& pans : loading) {
    const Coins left = size_of(pans.left);
    const Coins right = size_of(pans.right);
    if (left + right == 0) return "an empty scale, which is not to be listed";
    if (!has_two_pans(rules.scale) && right > 0) return "two pans, and the scale has one";
    if (in_budget && rules.pan_limit && std::max(left, right) > *rules.pan_limit)
      return fmt::format("{} coins on a pan, which holds {}", std::max(left, right),
                         *rules.pan_limit);
    if (!has_two_pans(rules.scale) || rules.shuffled || loads_evenly(pans, rules)) continue;
    return weights_differ(rules) ? "pans that would not balance if all their coins were genuine"
                                 : fmt::format("unequal pans: {} against {}", left, right);
  }
  return std::nullopt;
}

}  // namespace assay
