// All the solutions of a puzzle, by going through every round in numbered coins.
#include <fmt/format.h>

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <numeric>

#include <fmt/ranges.h>
#include "tests/support/naive_scales.hpp"

namespace assay::oracle {
namespace {

// With each coin c renamed names[c - 1].
std::string round_words(const Loading& loading, const std::vector<Coins>& names, bool two_pans) {
  std::multiset<std::string> scales;
  for (const auto& [left, right] : loading) {
    std::vector<std::string> pans;
    for (const Pan& pan : {left, right}) {
      std::multiset<std::string> coins;
      for (const auto& [each, bags] : pan)
        for (const Coins bag : bags.list())
          coins.insert(fmt::format("{}x{}", each, names[bag - 1]));
      pans.push_back(fmt::format("{}", fmt::join(coins, " ")));
    }
    if (two_pans) std::ranges::sort(pans);
    scales.insert(pans[0] + " v " + pans[1]);
  }
  return fmt::format("{}", fmt::join(scales, " | "));
}

}  // namespace

// A bag gives to one pan of a scale, and one coin of it is enough for a detector.
std::vector<ScaleOracle::Round> ScaleOracle::different_rounds() {
  const bool has_sides = rules_.scale == Scale::balance || rules_.scale == Scale::difference;
  const auto counts = [&](const Pans& pans) {
    std::array<CoinSet, 2> bags;
    for (const auto& [each, own] : pans.left) bags[0] |= own;
    for (const auto& [each, own] : pans.right) bags[1] |= own;
    return !pans.left.empty() && (!has_sides || !pans.right.empty()) &&
           (bags[0] & bags[1]).empty() &&
           (rules_.scale != Scale::detector || pans.left.rbegin()->first == 1);
  };
  std::vector<Coins> names(uses_.size());
  std::iota(names.begin(), names.end(), 1);
  std::vector<Round> rounds;
  std::set<std::string> seen;
  for (const Round& round : all_rounds_)
    if (std::ranges::all_of(round.loading, counts) &&
        seen.insert(round_words(round.loading, names, has_sides)).second)
      rounds.push_back(round);
  return rounds;
}

struct ScaleOracle::Counter {
  using Number = boost::multiprecision::cpp_int;

  ScaleOracle& oracle;
  std::vector<Round> rounds = oracle.different_rounds();
  std::map<std::tuple<Block, Numbers, Budget>, Number> known{};
  int steps = 0;

  std::optional<Numbers> uses_after(const Numbers& uses, const Round& round) {
    if (++steps > 20'000) throw TooLarge{};
    return oracle.steps_ = 0, oracle.uses_after(uses, round);
  }

  Number beginning_with(const Round& round, const Block& block, const Numbers& uses,
                        Budget budget) {
    const std::optional<Numbers> rest = uses_after(uses, round);
    Number ways = rest && budget > 0 ? 1 : 0;
    for (const auto& [shown, left] : oracle.after(block, round))
      if (!ways.is_zero()) ways *= strategies(left, *rest, budget - 1);
    return ways;
  }

  Number strategies(const Block& block, const Numbers& uses, Budget budget) {
    if (oracle.is_settled(block)) return 1;
    if (budget == 0) return 0;
    const auto [all, fresh] = known.try_emplace({block, uses, budget});
    for (const Round& round : fresh ? rounds : std::vector<Round>{})
      all->second += beginning_with(round, block, uses, budget);
    return all->second;
  }

  void plans(const std::vector<Block>& open, const Numbers& uses, std::size_t from, Budget budget,
             std::vector<Loading>& plan, std::set<std::string>& kinds) {
    if (budget == 0) {
      if (std::ranges::all_of(open, [&](const Block& block) { return oracle.is_settled(block); }))
        kinds.insert(oracle.kind_of(plan)), steps += 30;
      return;
    }
    for (std::size_t at = from; at < rounds.size(); ++at) {
      const std::optional<Numbers> rest = uses_after(uses, rounds[at]);
      if (!rest) continue;
      std::vector<Block> left;
      for (const Block& block : open)
        for (const auto& [shown, next] : oracle.after(block, rounds[at])) left.push_back(next);
      plan.push_back(rounds[at].loading);
      plans(left, *rest, at, budget - 1, plan, kinds);
      plan.pop_back();
    }
  }
};

std::string ScaleOracle::strategies(Budget budget) {
  return Counter{*this}.strategies(start_, uses_, budget).str();
}

std::set<std::string> ScaleOracle::solutions(Budget budget) {
  Counter counter{*this};
  std::set<std::string> kinds;
  std::vector<Loading> plan;
  if (rules_.fixed) return counter.plans({start_}, uses_, 0, budget, plan, kinds), kinds;
  for (const Round& round : counter.rounds)
    if (!is_settled(start_) && !counter.beginning_with(round, start_, uses_, budget).is_zero())
      kinds.insert(kind_of({round.loading}));
  return kinds;
}

// From 0. Where a number can be false, all cases of the rules matter, and not only those left.
bool ScaleOracle::are_twins(Coins a, Coins b) const {
  const bool numbers = rules_.scale == Scale::spring || rules_.scale == Scale::difference;
  const bool all_matter = numbers && rules_.lies > 0 && !rules_.fixed;
  const bool names_suspects = rules_.shuffled || rules_.goal == Goal::genuine ||
                              rules_.goal == Goal::any || rules_.goal == Goal::equal ||
                              rules_.goal == Goal::unequal;
  if (names_suspects && (a < rules_.coins) != (b < rules_.coins)) return false;
  if (rules_.truth && cases_[truth_].weights[a] != cases_[truth_].weights[b]) return false;
  const bool has_sides = rules_.scale == Scale::balance || rules_.scale == Scale::difference;
  if (has_sides && !is_legal({{{1, {a + 1}}}, {{1, {b + 1}}}})) return false;
  for (std::size_t at = 0; at < cases_.size(); ++at) {
    if (start_[at] < 0 && !all_matter) continue;
    LiveCase swapped = cases_[at];
    std::swap(swapped.weights[a], swapped.weights[b]);
    const auto other = std::ranges::find(cases_, swapped) - cases_.begin();
    if (other == std::ssize(cases_) || start_[other] != start_[at] ||
        (!rules_.shuffled && labels_[other] != labels_[at]))
      return false;
  }
  return true;
}

std::string ScaleOracle::kind_of(const std::vector<Loading>& rounds) {
  std::vector<Coins> names(uses_.size());
  std::iota(names.begin(), names.end(), 1);
  if (renamings_.empty()) {
    do {
      bool of_twins = true;
      for (Coins coin = 0; of_twins && coin < std::ssize(names); ++coin)
        of_twins = names[coin] == coin + 1 || are_twins(coin, names[coin] - 1);
      if (of_twins) renamings_.push_back(names);
    } while (std::ranges::next_permutation(names).found);
  }
  std::set<std::string> texts;
  for (const std::vector<Coins>& renaming : renamings_) {
    std::multiset<std::string> words;
    for (const Loading& round : rounds)
      words.insert(round_words(
          round, renaming, rules_.scale == Scale::balance || rules_.scale == Scale::difference));
    texts.insert(fmt::format("{}", fmt::join(words, "; ")));
  }
  return *texts.begin();
}

}  // namespace assay::oracle
