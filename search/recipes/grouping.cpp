#include "search/recipes/grouping.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "search/runtime/key.hpp"

namespace assay {
namespace {

constexpr std::size_t kMostCasesSpeltOut = 16;

// A to Z, and then A2 to Z2. V would pass for the sign between the pans.
std::string name_of_group(std::size_t number) {
  constexpr std::string_view kLetters = "ABCDEFGHIJKLMNOPQRSTUWXYZ";
  const std::size_t round = number / kLetters.size();
  return kLetters[number % kLetters.size()] + (round == 0 ? "" : std::to_string(round + 1));
}

// Each of `cuts` is then a union of pieces, as far as it lies in `coins`.
std::vector<CoinSet> cut_up(const CoinSet& coins, std::span<const CoinSet> cuts) {
  std::vector<CoinSet> pieces{coins};
  for (const CoinSet& cut : cuts) {
    for (const CoinSet& piece : std::exchange(pieces, {}))
      for (const CoinSet& half : {piece & cut, piece - cut})
        if (!half.empty()) pieces.push_back(half);
  }
  return pieces;
}

// There is one pattern, or else just one fake, and no lie.
bool pools_say_it_all(const Position& position) {
  for (const Pattern pattern : position.patterns)
    if (pattern.lies > 0 || (position.patterns.size() > 1 && pattern.fakes() != 1)) return false;
  return true;
}

// The pools of suspects are the classes, and come first.
Patterns cases_by_pool(const Position& position, std::span<const std::size_t> order) {
  Patterns cases;
  if (position.patterns.size() > kMostCasesSpeltOut || position.patterns.have_amounts() ||
      pools_say_it_all(position))
    return cases;
  for (const Pattern pattern : position.patterns) {
    std::vector<Term> terms(pattern.terms.begin(), pattern.terms.end());
    for (Term& term : terms)
      term.cls = static_cast<std::uint16_t>(std::ranges::find(order, term.cls) - order.begin());
    std::ranges::sort(terms);
    cases.add(terms, pattern.lies);
  }
  return cases;
}

}  // namespace

Pools::Pools(const Knowledge& known) {
  Position position = known.position();
  position.ballast = 0;
  kind = Key(position, 0).bytes;
  const bool names_cleared = !one_answer_a_case(position.goal) && position.goal != Goal::fake;
  const CoinSet named = names_cleared ? known.cleared() : CoinSet{};
  const auto add = [&](CoinSet pool) {
    put_number(kind, pool.size());
    if (!pool.empty()) coins.push_back(std::move(pool));
  };
  for (const CoinSet& members : known.classes()) add(members - named);
  if (!position.instrument.tagged()) add(named);
  for (const CoinSet& members : known.classes()) add(members & named);
}

std::vector<std::size_t> by_lowest_coin(const Pools& pools) {
  std::vector<std::size_t> order(pools.coins.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t pool) { return pools.coins[pool].runs()[0].low; });
  return order;
}

Recipe::Situation situation_of(const Knowledge& known, const Weighing& weighing,
                               std::span<const Continuation> continuations) {
  const CoinSet any_will_do = known.position().instrument.tagged() ? CoinSet{} : known.ballast();
  std::vector<CoinSet> cuts{weighing.left - any_will_do, weighing.right - any_will_do};
  for (const Continuation& next : continuations) {
    cuts.insert(cuts.end(), next.pools.begin(), next.pools.end());
    if (next.answer)
      with_sets(*next.answer, [&](const CoinSet& coins) { return cuts.emplace_back(coins); });
  }

  Recipe::Situation situation{""};
  const Pools pools(known);
  const std::vector<std::size_t> order = by_lowest_coin(pools);
  std::vector<CoinSet> groups;
  for (const std::size_t pool : order) {
    for (CoinSet& piece : cut_up(pools.coins[pool], cuts)) {
      situation.groups.push_back({.name = name_of_group(groups.size()),
                                  .coins = piece.size(),
                                  .pool = situation.pools.size()});
      groups.push_back(std::move(piece));
    }
    Recipe::Pool& own = situation.pools.emplace_back(
        Recipe::Pool{pools.coins[pool].size(), suspicion_of(known, pools.coins[pool])});
    // That they hold the one fake goes without saying.
    if (known.position().most_fakes() == 1 && own.suspicion.fakes == 1 && own.coins > 1)
      own.suspicion.fakes.reset();
  }

  const auto groups_in = [&](const CoinSet& coins) {
    CoinSet numbers;
    for (Coins group = 0; group < std::ssize(groups); ++group)
      if (coins.contains(groups[group].runs()[0].low)) numbers.insert(group);
    return numbers;
  };
  situation.pans = {groups_in(cuts[0]), groups_in(cuts[1])};
  situation.genuine = {(weighing.left & any_will_do).size(), (weighing.right & any_will_do).size()};
  for (const Continuation& next : continuations) {
    Recipe::Sequel sequel{.situation = next.situation};
    if (next.answer) sequel.answer = with_sets(*next.answer, groups_in);
    for (const CoinSet& pool : next.pools) sequel.pools.push_back(groups_in(pool).list());
    situation.sequels.at(index(next.outcome)) = std::move(sequel);
  }
  situation.cases = cases_by_pool(known.position(), order);
  return situation;
}

}  // namespace assay
