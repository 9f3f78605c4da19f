#include "search/listed/untouched.hpp"

#include <algorithm>
#include <iterator>
#include <optional>

#include "engine/model/normalise.hpp"
#include "search/runtime/tuning.hpp"

namespace assay {
namespace {

// What the fakes among so many coins like this one can be.
std::vector<Term> terms_of(const UntouchedCoin& coin, Coins size) {
  std::vector<Term> terms;
  for (Coins heavy = 0; heavy <= (coin.heavy ? size : 0); ++heavy)
    for (Coins light = 0; light <= (coin.light ? size - heavy : 0); ++light)
      terms.push_back(term_of(coin.cls, heavy, light));
  return terms;
}

// No two patterns are equal. So if each is one without the class, joined to a term of the class,
// and they are as many as such pairs, then every pair occurs.
std::optional<UntouchedCoin> coin_if_untouched(const Position& position, std::uint16_t cls) {
  UntouchedCoin coin{cls};
  std::vector<std::span<const Term>> without;
  for (const Pattern pattern : position.patterns) {
    const auto own = std::ranges::find(pattern.terms, cls, &Term::cls);
    if (own == pattern.terms.end()) {
      without.push_back(pattern.terms);
    } else {
      coin = {cls, coin.heavy || own->heavy > 0, coin.light || own->light > 0};
    }
  }
  if (without.size() * terms_of(coin, position.sizes[cls]).size() != position.patterns.size())
    return std::nullopt;

  const auto before = [](std::span<const Term> a, std::span<const Term> b) {
    return std::ranges::lexicographical_compare(a, b);
  };
  std::ranges::sort(without, before);
  std::vector<Term> others;
  for (const Pattern pattern : position.patterns) {
    others.clear();
    std::ranges::remove_copy(pattern.terms, std::back_inserter(others), cls, &Term::cls);
    if (!std::ranges::binary_search(without, std::span<const Term>(others), before))
      return std::nullopt;
  }
  return coin;
}

}  // namespace

std::vector<UntouchedCoin> untouched_coins(const Position& position) {
  const std::vector<Coins>& sizes = position.sizes;
  const int most_fakes = position.most_fakes();
  std::vector<UntouchedCoin> coins;
  for (std::size_t cls = 0; cls < sizes.size(); ++cls) {
    if (sizes[cls] < tuning::kFewestUntouched || sizes[cls] > most_fakes) continue;
    if (const auto coin = coin_if_untouched(position, static_cast<std::uint16_t>(cls)))
      coins.insert(coins.end(), sizes[cls], *coin);
  }
  std::ranges::stable_sort(coins, std::greater{}, [&](auto coin) { return sizes[coin.cls]; });
  return coins;
}

Position position_of(const Game& game, std::span<const UntouchedCoin> coins) {
  Position raw{game, {}, {}, std::ssize(coins)};
  raw.patterns.add({}, 0);
  while (!coins.empty()) {
    UntouchedCoin coin = coins.front();
    const Coins size = std::ranges::count(coins, coin.cls, &UntouchedCoin::cls);
    coin.cls = static_cast<std::uint16_t>(raw.sizes.size());
    Patterns product;
    for (const Pattern pattern : raw.patterns) {
      for (const Term& term : terms_of(coin, size)) {
        std::vector<Term> terms(pattern.terms.begin(), pattern.terms.end());
        if (term.fakes() > 0) terms.push_back(term);
        product.add(terms, 0);
      }
    }
    raw.sizes.push_back(size);
    raw.patterns = std::move(product);
    coins = coins.subspan(size);
  }
  return normalise(raw).position;
}

}  // namespace assay
