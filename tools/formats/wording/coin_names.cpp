#include "tools/formats/wording/coin_names.hpp"

#include <utility>

namespace assay::formats {
namespace {

thread_local CoinNames names_in_force;

}  // namespace

NamedCoins::NamedCoins(CoinNames names)
    : earlier_(std::exchange(names_in_force, std::move(names))) {}
NamedCoins::~NamedCoins() { names_in_force = std::move(earlier_); }

const CoinNames& coin_names() { return names_in_force; }

std::string name_of(Coins coin) {
  const std::string& letters = names_in_force.letters;
  if (coin >= 1 && coin <= std::ssize(letters)) return letters.substr(coin - 1, 1);
  return std::to_string(coin - 1 + names_in_force.first);
}

}  // namespace assay::formats
