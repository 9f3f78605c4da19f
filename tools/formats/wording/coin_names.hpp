// What the coins are called in all that is written for people.
#pragma once

#include <string>

#include "assay/draft.hpp"

namespace assay::formats {

inline constexpr std::string_view kCapitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

// These names hold on this thread while it lives.
class NamedCoins {
 public:
  explicit NamedCoins(CoinNames names);
  NamedCoins(const NamedCoins&) = delete;
  NamedCoins& operator=(const NamedCoins&) = delete;
  ~NamedCoins();

 private:
  CoinNames earlier_;
};

const CoinNames& coin_names();

// "3", or "C".
std::string name_of(Coins coin);

}  // namespace assay::formats
