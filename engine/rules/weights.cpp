#include "engine/rules/weights.hpp"
#include "engine/base/count.hpp"

#include <algorithm>
#include <map>

namespace assay {

std::vector<CoinsOfAWeight> coins_by_weight(const Rules& rules) {
  if (rules.weights.empty()) return {{{}, CoinSet::run(1, rules.coins + rules.reference)}};
  std::map<std::string_view, std::uint16_t> metals{{"", 0}};
  std::map<Weight, std::size_t> places;
  std::vector<CoinsOfAWeight> all;
  Coins last = 0;
  for (const WeightRun& run : rules.weights) {
    const Weight weight{metals.emplace(run.metal, metals.size()).first->second, run.weight};
    const auto [place, fresh] = places.emplace(weight, all.size());
    if (fresh) all.push_back({weight, {}});
    all[place->second].coins.insert(Range{last + 1, last + run.coins});
    last += run.coins;
  }
  return all;
}

bool is_a_metal(std::string_view name) {
  const auto letter = [](unsigned char c) {
    return c >= 0x80 || ('a' <= (c | 0x20) && (c | 0x20) <= 'z');
  };
  return !name.empty() && letter(name[0]) && std::ranges::all_of(name, [&](char c) {
    return letter(c) || ('0' <= c && c <= '9') || c == '-' || c == ' ';
  });
}

bool weights_differ(const Rules& rules) {
  return std::ranges::any_of(rules.weights, [&](const WeightRun& run) {
    return run.weight != rules.weights[0].weight || run.metal != rules.weights[0].metal;
  });
}

Coins coins_listed(const std::vector<WeightRun>& weights) {
  Count coins = 0;
  for (const WeightRun& run : weights) coins = add(coins, run.coins);
  return static_cast<Coins>(coins);
}

std::vector<WeightRun> first_weights(const Rules& rules, Coins coins, Coins reference) {
  const CoinSet kept =
      CoinSet::run(1, coins) | CoinSet::run(rules.coins + 1, rules.coins + reference);
  std::vector<WeightRun> weights;
  Coins last = 0;
  for (WeightRun run : rules.weights) {
    const CoinSet own = CoinSet::run(last + 1, last + run.coins);
    last += run.coins;
    run.coins = (own & kept).size();
    if (run.coins > 0) weights.push_back(std::move(run));
  }
  return weights;
}

}  // namespace assay
