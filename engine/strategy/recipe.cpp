#include "engine/strategy/recipe.hpp"

#include <algorithm>

namespace assay {

Suspicion suspicion_of(const Knowledge& known, const CoinSet& coins) {
  const Position& position = known.position();
  std::vector<Coins> within;
  for (const CoinSet& members : known.classes()) within.push_back((members & coins).size());

  Suspicion all{.heavy = false, .light = false, .alike = true};
  Range fakes{coins.size(), 0};
  for (const Pattern pattern : position.patterns) {
    Range heavy;
    Range light;
    Range both;
    for (const Term& term : pattern.terms) {
      const auto add = [&](Range& sum, Coins more) {
        sum.low += std::max<Coins>(0, more - (position.sizes[term.cls] - within[term.cls]));
        sum.high += std::min(more, within[term.cls]);
      };
      add(heavy, term.heavy);
      add(light, term.light);
      add(both, term.fakes());
    }
    all.heavy = all.heavy || heavy.high > 0;
    all.light = all.light || light.high > 0;
    const bool off_alike = pattern.amounts == 0 && std::max(heavy.low, light.low) == coins.size();
    all.alike = all.alike && (both.high == 0 || coins.size() == 1 || off_alike);
    fakes = {std::min(fakes.low, both.low), std::max(fakes.high, both.high)};
  }
  if (fakes.size() == 1) all.fakes = fakes.low;
  return all;
}

Conclusion with_sets(Conclusion conclusion, const std::function<CoinSet(const CoinSet&)>& renamed) {
  for (CoinSet* coins :
       {&conclusion.heavy, &conclusion.light, &conclusion.fakes, &conclusion.genuine})
    *coins = renamed(*coins);
  if (std::optional<Weighing>& piles = conclusion.piles)
    piles = {renamed(piles->left), renamed(piles->right)};
  return conclusion;
}

}  // namespace assay
