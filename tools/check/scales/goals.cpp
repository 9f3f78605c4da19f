#include "tools/check/scales/goals.hpp"

#include <cstdlib>
#include <functional>

#include "tools/check/scales/rounds.hpp"

namespace assay::check::scales {
namespace {

// Piles are the pans of one balance, which need not be even and holds only suspects.
struct Balance {
  explicit Balance(const Rules& rules) : balance(Json{{"coins", 1}}) {
    balance.shuffled = true;
    balance.pan_limit = rules.k > 0 ? rules.k : kNoPanLimit;
  }

  Rules balance;
  std::vector<Digits> ways{{0}, {1}, {-1}};
};

class PileSearch : Balance, Walk {
 public:
  PileSearch(const Rules& rules, const Classes& classes, const Block& block)
      : Balance(rules),
        Walk(balance, classes, ways),
        rules_(rules),
        classes_(classes),
        block_(block) {}

  bool found() {
    return classes_.empty() ? rules_.goal == Goal::equal && can_be_filled() : walk_from(0);
  }

 private:
  bool admits(std::size_t cls) override {
    return (!classes_[cls].tag.reference || coins(cls, 1) + coins(cls, 2) == 0) &&
           compare_rightly(rules_, classes_, block_, round());
  }

  bool placed(std::size_t cls) override {
    return admits(cls) && (cls + 1 < classes_.size() ? walk_from(cls + 1) : can_be_filled());
  }

  // From the suspects that are in no class.
  bool can_be_filled() const {
    Coins spare = rules_.coins;
    for (const auto& [size, tag] : classes_) spare -= tag.reference ? 0 : size;
    Range piles;
    for (const Part& part : round())
      (part.lever > 0 ? piles.low : piles.high) += part.taken * part.size;
    return 2 * std::max({rules_.k, piles.low, piles.high, Coins{1}}) <=
           piles.low + piles.high + spare;
  }

  const Rules& rules_;
  const Classes& classes_;
  const Block& block_;
};

}  // namespace

int label_of(const Rules& rules, const Row& row) {
  if (!rules.labels.empty()) return row.label;
  Coins heavy = 0;
  Coins light = 0;
  for (const Term& term : row.terms)
    (term.offset > 0 ? heavy : light) +=
        term.count * (rules.goal == Goal::direction ? std::abs(term.offset) : 1);
  return row_of(rules.goal).label(static_cast<int>(heavy), static_cast<int>(light), rules.k);
}

Terms told_of(const Rules& rules, Terms terms) {
  if (rules.shuffled) return terms;
  for (Term& term : terms) term.offset = rules.goal == Goal::identify || term.offset > 0 ? 1 : -1;
  merge(terms);
  return terms;
}

std::vector<Facts> facts_of(const Classes& classes, const Block& block) {
  std::vector<Facts> facts(classes.size());
  std::vector<std::size_t> filled(classes.size());  // by so many rows
  std::vector<Coins> coins(classes.size());
  for (const Row& row : block) {
    for (const auto [cls, count, offset] : row.terms) {
      Facts& own = facts[cls];
      own.offset = own.genuine || own.offset == offset ? std::optional(offset) : std::nullopt;
      own.genuine = false;
      (offset > 0 ? own.light : own.heavy) = false;
      coins[cls] += count;
      if (coins[cls] == classes[cls].size) ++filled[cls];
    }
    for (const Term& term : row.terms) coins[term.cls] = 0;
  }
  for (std::size_t cls = 0; cls < classes.size(); ++cls)
    if (filled[cls] < block.size()) facts[cls] = {facts[cls].genuine, false, false, false};
  return facts;
}

std::vector<Coins> ranked_weights(const Rules& rules) {
  std::vector<Coins> all;
  for (Coins coin = 1; coin <= rules.coins; ++coin) all.push_back(rules.weight_of(coin).weight);
  std::ranges::sort(all, std::greater{});
  std::vector<Coins> wanted;
  wanted.reserve(rules.ranks.size());
  for (const Coins rank : rules.ranks) wanted.push_back(all[rank - 1]);
  return wanted;
}

bool compare_rightly(const Rules& rules, const Classes& classes, const Block& block,
                     const Round& piles) {
  Spread spread(rules, true);
  spread.set(piles, classes.size());
  return std::ranges::all_of(block, [&](const Row& row) {
    return spread.all(row.terms,
                      [&](Code lead, Count) { return (lead == 0) == (rules.goal == Goal::equal); });
  });
}

bool settled(const Rules& rules, const Classes& classes, const Block& block) {
  if (block.empty()) return true;
  if (tells_a_label(rules))
    return std::ranges::all_of(
        block, [&](const Row& row) { return label_of(rules, row) == label_of(rules, block[0]); });
  if (tells_each_coin(rules)) {
    const Terms told = told_of(rules, block[0].terms);
    return cases_of(classes, told) == 1 && std::ranges::all_of(block, [&](const Row& row) {
             return told_of(rules, row.terms) == told;
           });
  }
  if (names_piles(rules.goal)) return PileSearch(rules, classes, block).found();

  Coins genuine = rules.coins;
  Coins fake = 0;
  bool has_a_direction = false;
  std::map<Coins, Coins> of_a_weight;
  for (std::size_t cls = 0; const Facts& facts : facts_of(classes, block)) {
    const auto& [size, tag] = classes[cls++];
    if (tag.reference) continue;
    genuine -= facts.genuine ? 0 : size;
    fake += facts.fake ? size : 0;
    has_a_direction = has_a_direction || facts.heavy || facts.light;
    if (facts.offset) of_a_weight[*facts.offset] += size;
  }
  if (rules.shuffled)
    return !of_a_weight.empty() && std::ranges::all_of(ranked_weights(rules), [&](Coins weight) {
      return --of_a_weight[weight] >= 0;
    });
  if (rules.goal == Goal::any) return genuine > 0 || has_a_direction;
  return (rules.goal == Goal::fake ? fake : genuine) >= rules.k;
}

}  // namespace assay::check::scales
