// What the coins weigh when they are genuine.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "assay/rules.hpp"

namespace assay {

// Weights of different metals are unrelated, so the pans must be even in each. Metal 0 has the
// stated weights, and the others are numbered as the list first names them.
struct Weight {
  std::uint16_t metal = 0;
  Coins amount = 1;

  auto operator<=>(const Weight&) const = default;
};

struct CoinsOfAWeight {
  Weight weight;
  CoinSet coins;
};

// Every coin, references too, in the order in which the weights first come.
std::vector<CoinsOfAWeight> coins_by_weight(const Rules& rules);

// Letters, of any script, and after the first also digits and "-". JSON needs no escape for it.
bool is_a_metal(std::string_view name);

bool weights_differ(const Rules& rules);

Coins coins_listed(const std::vector<WeightRun>& weights);

// The weights of a puzzle that has only the first `coins` suspects and the first `reference`
// references of `rules`.
std::vector<WeightRun> first_weights(const Rules& rules, Coins coins, Coins reference);

}  // namespace assay
