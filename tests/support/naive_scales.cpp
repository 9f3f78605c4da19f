#include "tests/support/naive_scales.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <numeric>
#include <set>
#include <sstream>

#include <fmt/ranges.h>
#include "tests/support/random_rules.hpp"

namespace assay::oracle {
namespace {

constexpr Budget kAnyBudget = 1000;
constexpr Coins kNoTotal = 1'000'000;

bool two_pans(const Rules& rules) {
  return rules.scale == Scale::balance || rules.scale == Scale::difference;
}

std::vector<WeightRun> weight_by_coin(const Rules& rules) {
  std::vector<WeightRun> all;
  for (const WeightRun& run : rules.weights) all.insert(all.end(), run.coins, run);
  all.resize(rules.coins + rules.reference, {1});
  return all;
}

Case fakes_of(const LiveCase& one) {
  Case fakes;
  for (Coins coin = 1; const int weight : one.weights) {
    if (weight != 0) (weight > 0 ? fakes.heavy : fakes.light).insert(coin);
    ++coin;
  }
  return fakes;
}

template <class Value>
Coins sum_on(const Pan& pan, const Value& value) {
  Coins sum = 0;
  for (const auto& [each, bags] : pan)
    for (const Coins bag : bags.list()) sum += each * value(bag - 1);
  return sum;
}

std::string pan_words(const Pan& pan) {
  std::string text;
  for (const auto& [each, bags] : pan)
    for (const Coins bag : bags.list())
      text += each == 1 ? fmt::format("{} ", bag) : fmt::format("{}x{} ", each, bag);
  return text.empty() ? "- " : text;
}

std::string case_words(const Case& one) {
  const auto named = [](const CoinSet& coins, const char* way) {
    return coins.empty() ? "" : fmt::format("{} {} ", fmt::join(coins.list(), " "), way);
  };
  return one.as_listed   ? "as listed"
         : one == Case{} ? "no fake"
                         : named(one.heavy, "heavy") + named(one.light, "light");
}

}  // namespace

ScaleOracle::ScaleOracle(Rules rules) : rules_(std::move(rules)) {
  list_cases();
  start_.assign(cases_.size(), rules_.lies);
  for (const auto& [weighing, outcome, loading, shown] : rules_.after) {
    const Loading of_a_balance{{{{1, weighing.left}}, {{1, weighing.right}}}};
    start_ = loading.empty() ? after(start_, round_of(of_a_balance)).at({symbol(outcome)})
                             : after(start_, round_of(loading)).at(shown);
  }
  uses_.assign(rules_.coins + rules_.reference,
               static_cast<int>(rules_.uses.value_or(0) * rules_.bags));
  std::vector<Numbers> bags;
  list_rounds(bags);
  all_rounds_ = rounds_;
  std::set<std::pair<Numbers, std::vector<Numbers>>> seen;
  std::erase_if(rounds_, [&](const Round& round) {
    return !seen.emplace(rules_.uses ? round.taken : Numbers{}, round.readings).second;
  });
}

void ScaleOracle::list_cases() {
  if (rules_.shuffled) {
    LiveCase one;
    for (const WeightRun& run : weight_by_coin(rules_))
      one.weights.push_back(static_cast<int>(run.weight));
    const LiveCase listed = one;
    do {
      cases_.push_back(one);
      std::next_permutation(one.weights.begin(), one.weights.begin() + rules_.coins);
    } while (one != listed);
    return;
  }
  Rules plain = rules_;
  plain.after.clear();
  plain.truth.reset();
  if (!rules_.cases.empty()) plain.kind = Kind::mixed;
  if (!rules_.cases.empty() || !rules_.fake_counts.empty())
    plain.fakes = {0, rules_.sizes == Sizes::unknown ? 3 : rules_.coins};
  for (const LiveCase& one : cases(plain)) {
    const Case fakes = fakes_of(one);
    const auto listed = std::ranges::find(rules_.cases, fakes, &ListedCase::fakes);
    const auto has_the_count = [&](AmountRange range) {
      return range.low.offset == (fakes.heavy | fakes.light).size();
    };
    if (!rules_.cases.empty() && listed == rules_.cases.end()) continue;
    if (!rules_.fake_counts.empty() && std::ranges::none_of(rules_.fake_counts, has_the_count))
      continue;
    if (rules_.truth == fakes) truth_ = cases_.size();
    cases_.push_back(one);
    labels_.push_back(rules_.cases.empty() ? "" : listed->label);
  }
}

// For each bag so far, its coins on each pan.
void ScaleOracle::list_rounds(std::vector<Numbers>& bags) {
  const auto pans = static_cast<std::size_t>(rules_.scales) * (two_pans(rules_) ? 2 : 1);
  if (++steps_ > 6000 || rounds_.size() * cases_.size() > 10'000) throw TooLarge{};
  if (!bags.empty() && bags.back().size() < pans) {
    for (int coins = 0; coins + std::reduce(bags.back().begin(), bags.back().end()) <= rules_.bags;
         ++coins) {
      bags.back().push_back(coins);
      list_rounds(bags);
      bags.back().pop_back();
    }
  } else if (bags.size() < uses_.size()) {
    bags.emplace_back();
    list_rounds(bags);
    bags.pop_back();
  } else {
    Loading loading(rules_.scales);
    for (std::size_t pan = 0; pan < pans; ++pan) {
      Pans& scale = loading[pan % loading.size()];
      for (Coins bag = 1; const Numbers& own : bags) {
        if (own[pan] > 0) (pan < loading.size() ? scale.left : scale.right)[own[pan]].insert(bag);
        ++bag;
      }
    }
    std::erase(loading, Pans{});
    if (!loading.empty() &&
        std::ranges::all_of(loading, [&](const Pans& one) { return is_legal(one); }))
      rounds_.push_back(round_of(loading));
  }
}

bool ScaleOracle::is_legal(const Pans& pans) const {
  const auto one = [](Coins) { return 1; };
  if (std::max(sum_on(pans.left, one), sum_on(pans.right, one)) > rules_.pan_limit.value_or(1000))
    return false;
  const std::vector<WeightRun> weights = weight_by_coin(rules_);
  return !two_pans(rules_) || rules_.shuffled ||
         std::ranges::all_of(weights, [&](const WeightRun& like) {
           const auto weight = [&](Coins bag) {
             return weights[bag].metal == like.metal ? weights[bag].weight : 0;
           };
           return sum_on(pans.left, weight) == sum_on(pans.right, weight);
         });
}

ScaleOracle::Round ScaleOracle::round_of(const Loading& loading) const {
  Round round{
      loading, Numbers(rules_.coins + rules_.reference), std::vector<Numbers>(cases_.size()), {}};
  for (const auto& [left, right] : loading) {
    for (Coins bag = 0; int& taken : round.taken) {
      const auto is_it = [&](Coins other) { return other == bag ? 1 : 0; };
      taken += static_cast<int>(sum_on(left, is_it) + sum_on(right, is_it));
      ++bag;
    }
    std::set<int> possible;
    if (rules_.scale == Scale::detector) possible = {0, 1};
    if (rules_.scale == Scale::balance) possible = {-1, rules_.ties == Ties::arbitrary ? 1 : 0, 1};
    for (std::size_t at = 0; at < cases_.size(); ++at) {
      const auto weight = [&](Coins bag) {
        return rules_.scale == Scale::detector ? std::abs(cases_[at].weights[bag])
                                               : cases_[at].weights[bag];
      };
      const auto lead = static_cast<int>(sum_on(left, weight) - sum_on(right, weight));
      const bool numbers = rules_.scale == Scale::spring || rules_.scale == Scale::difference;
      round.readings[at].push_back(numbers ? lead : std::clamp(lead, -1, 1));
      if (numbers) possible.insert(lead);
    }
    round.possible.emplace_back(possible.begin(), possible.end());
  }
  return round;
}

std::map<std::string, ScaleOracle::Block> ScaleOracle::after(const Block& block,
                                                             const Round& round) const {
  std::map<std::string, Block> all{{"", block}};
  for (std::size_t scale = 0; scale < round.loading.size(); ++scale) {
    for (const auto& [so_far, before] : std::exchange(all, {})) {
      for (const int shown : round.possible[scale]) {
        Block left = before;
        for (std::size_t at = 0; at < left.size(); ++at) {
          const int reading = round.readings[at][scale];
          if (left[at] >= 0 && reading != shown && (rules_.ties == Ties::balance || reading != 0))
            --left[at];
        }
        if (std::ranges::max(left) < 0 || (rules_.truth && left[truth_] < 0)) continue;
        const std::string name = rules_.scale == Scale::balance ? std::string(1, "<=>"[shown + 1])
                                 : rules_.scale == Scale::detector ? (shown > 0 ? "yes" : "no")
                                                                   : std::to_string(shown);
        all[fmt::format("{}{}{}", so_far, scale > 0 ? " " : "", name)] = left;
      }
    }
  }
  return all;
}

bool ScaleOracle::is_settled(const Block& block) {
  const auto [known, fresh] = settled_.try_emplace(block);
  if (!fresh) return known->second;
  std::vector<LiveCase> live;
  std::set<std::string> labels;
  for (std::size_t at = 0; at < block.size(); ++at) {
    if (block[at] < 0) continue;
    live.push_back(cases_[at]);
    if (!rules_.shuffled && !labels_[at].empty()) labels.insert(labels_[at]);
  }
  if (!labels.empty()) return known->second = labels.size() == 1;
  if (!rules_.shuffled || rules_.goal == Goal::equal || rules_.goal == Goal::unequal)
    return known->second = settled(rules_, live);

  std::multiset<int> certain;
  Numbers weights(live[0].weights.begin(), live[0].weights.begin() + rules_.coins);
  for (Coins coin = 0; coin < rules_.coins; ++coin)
    if (std::ranges::all_of(
            live, [&](const LiveCase& one) { return one.weights[coin] == weights[coin]; }))
      certain.insert(weights[coin]);
  std::ranges::sort(weights, std::greater{});
  const auto take = [&](Amount rank) {
    return !certain.extract(weights[rank.at(rules_.coins) - 1]).empty();
  };
  return known->second = rules_.goal == Goal::full
                             ? live.size() == 1
                             : !certain.empty() && std::ranges::all_of(rules_.ranks, take);
}

std::optional<ScaleOracle::Numbers> ScaleOracle::uses_after(Numbers uses, const Round& round) {
  if (++steps_ > 3000) throw TooLarge{};
  for (std::size_t bag = 0; rules_.uses && bag < uses.size(); ++bag) uses[bag] -= round.taken[bag];
  return std::ranges::min(uses) < 0 ? std::nullopt : std::optional(uses);
}

// Only a plan has more than one block. A round after which each is still there only wastes time.
bool ScaleOracle::wins(const std::vector<Block>& blocks, const Numbers& uses, Budget budget) {
  if (std::ranges::all_of(blocks, [&](const Block& block) { return is_settled(block); }))
    return true;
  if (budget == 0) return false;
  if (const auto known = wins_.find({blocks, uses, budget}); known != wins_.end())
    return known->second;
  return wins_[{blocks, uses, budget}] = std::ranges::any_of(rounds_, [&](const Round& round) {
           const std::optional<Numbers> rest = uses_after(uses, round);
           if (!rest) return false;
           std::set<Block> open;
           for (const Block& block : blocks)
             for (const auto& [shown, left] : after(block, round))
               if (!is_settled(left)) open.insert(left);
           if (std::ranges::includes(open, blocks)) return false;
           const Budget later = budget == kAnyBudget ? budget : budget - 1;
           return rules_.fixed ? wins({open.begin(), open.end()}, *rest, later)
                               : std::ranges::all_of(open, [&](const Block& block) {
                                   return wins({block}, *rest, later);
                                 });
         });
}

bool ScaleOracle::feasible(Budget budget) { return steps_ = 0, wins({start_}, uses_, budget); }

std::optional<Budget> ScaleOracle::least_budget() {
  if (!feasible(kAnyBudget)) return std::nullopt;
  Budget budget = 0;
  while (!feasible(budget)) ++budget;
  return budget;
}

Coins ScaleOracle::total(const Block& block, const Numbers& uses, Budget budget) {
  if (is_settled(block)) return 0;
  const auto [known, fresh] = totals_.try_emplace({block, uses, budget}, kNoTotal);
  for (const Round& round : rounds_) {
    if (!fresh || budget == 0) break;
    const std::optional<Numbers> rest = uses_after(uses, round);
    const auto branches = after(block, round);
    if (!rest || branches.size() == 1) continue;
    Coins sum = std::ranges::count(block, 0);
    for (const auto& [shown, left] : branches)
      sum += total(left, *rest, budget == kMaxBudget ? budget : budget - 1);
    known->second = std::min(known->second, sum);
  }
  return known->second;
}

std::optional<Coins> ScaleOracle::least_total(Budget budget) {
  steps_ = 0;
  totals_.clear();
  const Coins least = total(start_, uses_, budget);
  return least < kNoTotal ? std::optional(least) : std::nullopt;
}

std::optional<Record> ScaleOracle::random_record(std::mt19937_64& random) const {
  if (rounds_.empty()) return std::nullopt;
  const Round& round = rounds_[random() % rounds_.size()];
  const auto all = after(start_, round);
  return Record{.weighing = {},
                .loading = round.loading,
                .shown = std::next(all.begin(), static_cast<int>(random() % all.size()))->first};
}

Case ScaleOracle::random_case(std::mt19937_64& random) const {
  return rules_.shuffled ? Case{{}, {}, {}, true} : fakes_of(cases_[random() % cases_.size()]);
}

namespace {

void draw_scale_rules(std::mt19937_64& random, Rules& rules) {
  const auto below = [&](Coins limit) { return static_cast<Coins>(random() % limit); };
  const auto without_fakes = [&] {
    rules.fakes = Rules{}.fakes, rules.kind = Rules{}.kind, rules.groups.clear();
  };
  rules.scale = static_cast<Scale>(below(4));
  if (below(4) == 0) rules.scales = below(6) == 0 ? 3 : 2;
  if (below(3) == 0) rules.bags = below(4) == 0 && rules.sizes == Sizes::equal ? 3 : 2;
  if (below(6) == 0) rules.fixed = true;
  if (rules.sizes == Sizes::unknown && rules.bags > 1) rules.fakes.high = 2;
  if (const Coins way = below(8); way < 2) {
    without_fakes();
    rules.shuffled = true;
    rules.weights.clear();
    for (Coins coin = 0; coin < rules.coins + rules.reference; ++coin)
      rules.weights.push_back({way == 0 ? coin + 1 : 1 + below(4)});
    rules.goal = std::array{Goal::full, Goal::any,   Goal::rank,
                            Goal::rank, Goal::equal, Goal::unequal}[below(6)];
    for (Coins ranks = rules.goal == Goal::rank ? 1 + below(2) : 0; ranks > 0; --ranks)
      rules.ranks.push_back({1 + below(rules.coins)});
  } else if (way < 4) {
    without_fakes();
    std::vector<LiveCase> all = cases({.coins = rules.coins, .fakes = {0, 2}, .kind = Kind::mixed});
    for (Coins left = 2 + below(8); left > 0 && !all.empty(); --left) {
      std::swap(all[below(std::ssize(all))], all.back());
      rules.cases.push_back(
          {fakes_of(all.back()), way == 2 ? std::string(1, "abc"[below(3)]) : ""});
      all.pop_back();
    }
    if (way == 2) rules.goal = Goal::full;
  } else if (way == 4 && (rules.sizes == Sizes::equal || rules.bags == 1)) {
    const Amount few{below(2)};
    const Amount many{few.offset + 2};
    rules.fake_counts = {{few, few}, {many, many}};
  }
}

}  // namespace

Rules random_scale_rules(std::mt19937_64& random, int most_coins) {
  for (;;) {
    Rules rules = random() % 2 == 0 ? testing::random_further_rules(random, most_coins)
                                    : testing::random_rules(random, most_coins);
    const bool has_a_truth = std::exchange(rules.truth, {}) || random() % 12 == 0;
    const std::size_t records = std::exchange(rules.after, {}).size();
    draw_scale_rules(random, rules);
    try {
      validate(rules);
      if (!has_scale_rules(rules) || !ScaleOracle(rules).has_a_case()) continue;
      if (has_a_truth) rules.truth = ScaleOracle(rules).random_case(random);
      for (std::size_t record = 0; record < records; ++record)
        if (const auto next = ScaleOracle(rules).random_record(random))
          rules.after.push_back(*next);
      validate(rules);
      return rules;
    } catch (const BadInput&) {
    } catch (const TooLarge&) {
    }
  }
}

std::vector<std::pair<std::string, std::string>> scale_options(const Rules& rules) {
  std::vector<std::pair<std::string, std::string>> all{{"scale", std::string(name(rules.scale))},
                                                       {"scales", std::to_string(rules.scales)},
                                                       {"bags", std::to_string(rules.bags)}};
  Rules plain = rules;
  plain.after.clear();
  plain.truth.reset();
  if (rules.goal == Goal::rank) plain.goal = Goal::full;
  std::istringstream words(testing::to_options(plain));
  for (std::string option, value; words >> option; value.clear()) {
    if (option != "--fixed") words >> std::quoted(value);
    if ((option == "--fakes" || option == "--kind") && (rules.shuffled || !rules.cases.empty()))
      continue;
    if (option == "--fakes" && !rules.fake_counts.empty()) value = to_text(rules.fake_counts);
    for (const Amount& rank : option == "--goal" ? rules.ranks : std::vector<Amount>{})
      value = fmt::format("{}{}{}", value == "full" ? "rank" : value, value == "full" ? ':' : ',',
                          to_text(rank));
    all.emplace_back(option.substr(2), value);
  }
  if (rules.shuffled) all.emplace_back("shuffled", "");
  if (rules.truth) all.emplace_back("truth", case_words(*rules.truth));
  for (const auto& [fakes, label] : rules.cases)
    all.emplace_back("case", case_words(fakes) + (label.empty() ? "" : " = " + label));
  for (const Record& record : rules.after) {
    std::vector<std::string> scales;
    scales.reserve(record.loading.size());
    for (const auto& [left, right] : record.loading)
      scales.push_back(pan_words(left) + (two_pans(rules) ? "v " + pan_words(right) : ""));
    all.emplace_back("after", fmt::format("{}= {}", fmt::join(scales, "| "), record.shown));
  }
  return all;
}

}  // namespace assay::oracle
