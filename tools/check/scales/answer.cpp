#include "tools/check/scales/answer.hpp"

#include "tools/check/base/errors.hpp"
#include "tools/check/read/fields.hpp"
#include "tools/check/rules/answer.hpp"
#include "tools/check/scales/goals.hpp"

namespace assay::check::scales {
namespace {

bool names_piles_rightly(const Rules& rules, const Knowledge& knowledge, const Json& answer) {
  const Weighing piles = piles_in(answer, rules);
  return compare_rightly(
      rules, knowledge.classes, knowledge.block,
      knowledge.cut({{piles.left, {.lever = 1}}, {piles.right, {.lever = -1}}}).round);
}

bool tells_weights_rightly(const Rules& rules, const Knowledge& knowledge, const Json& answer) {
  std::vector<Coins> coins;
  std::vector<Coins> weights;
  if (!rules.ranks.empty()) {
    allow_keys(answer, {"ranked"});
    coins = numbers_at(answer, "ranked", 1, rules.coins), weights = ranked_weights(rules);
  } else if (rules.goal == Goal::any) {
    allow_keys(answer, {"coin", "weight"});
    coins = {number_at(answer, "coin", 1, rules.coins)},
    weights = {number_at(answer, "weight", 1, kMaxLoad)};
  } else {
    allow_keys(answer, {"weights"});
    weights = numbers_at(answer, "weights", 1, kMaxLoad);
    for (Coins coin = 1; coin <= rules.coins; ++coin) coins.push_back(coin);
  }
  std::map<Coins, std::optional<Coins>> known;
  for (std::size_t cls = 0; const Facts& facts : facts_of(knowledge.classes, knowledge.block))
    for (const Range run : knowledge.members[cls++])
      for (Coins coin = run.low; coin <= run.high; ++coin) known[coin] = facts.offset;
  return std::ranges::equal(coins, weights, [&](Coins coin, Coins weight) {
    return std::exchange(known[coin], std::nullopt) == weight;
  });
}

bool names_coins_rightly(const Rules& rules, const Knowledge& knowledge, const Json& answer) {
  const std::vector<Facts> facts = facts_of(knowledge.classes, knowledge.block);
  const auto coins_where = [&](bool Facts::*fact, bool holds) {
    std::vector<Range> runs;
    for (std::size_t cls = 0; cls < facts.size(); ++cls)
      if (facts[cls].*fact == holds)
        runs.insert(runs.end(), knowledge.members[cls].begin(), knowledge.members[cls].end());
    return disjoint_union(runs);
  };
  const Coins suspected = size_of(coins_where(&Facts::genuine, false));
  const std::map<std::string, bool Facts::*> claims{{"heavy", &Facts::heavy},
                                                    {"light", &Facts::light},
                                                    {"fakes", &Facts::fake},
                                                    {"genuine", &Facts::genuine}};
  Coins told = 0;
  for (const auto& item : answer.items()) {
    const auto claim = claims.find(item.key());
    if (claim == claims.end()) return false;
    const CoinSet named = coins_in(item.value(), claim->first.c_str(), rules.coins);
    if (!(claim->second == &Facts::genuine ? common(named, coins_where(claim->second, false))
                                           : without(named, coins_where(claim->second, true)))
             .empty())
      return false;
    told += size_of(named);
  }
  switch (rules.goal) {
    case Goal::full:
      return allow_keys(answer, {"heavy", "light"}), told == suspected;
    case Goal::identify:
      return allow_keys(answer, {"fakes"}), told == suspected;
    case Goal::any:
      return allow_keys(answer, {"heavy", "light", "genuine"}), told > 0;
    default:
      return allow_keys(answer, {rules.goal == Goal::fake ? "fakes" : "genuine"}), told >= rules.k;
  }
}

bool is_right(const Rules& rules, const Knowledge& knowledge, const Json& answer) {
  if (names_piles(rules.goal)) return names_piles_rightly(rules, knowledge, answer);
  if (rules.shuffled) return tells_weights_rightly(rules, knowledge, answer);
  if (!tells_a_label(rules)) return names_coins_rightly(rules, knowledge, answer);
  const int label = label_of(rules, knowledge.block[0]);
  return settled(rules, knowledge.classes, knowledge.block) &&
         (rules.labels.empty() ? tells_label(row_of(rules.goal), answer, label)
                               : answer == Json{{"label", rules.labels[label]}});
}

}  // namespace

void require_answer(const Rules& rules, const Knowledge& knowledge, const Json& answer) {
  require(answer.is_object() && is_right(rules, knowledge, answer), "the answer {} may be wrong",
          in_quotes(answer.dump()));
}

}  // namespace assay::check::scales
