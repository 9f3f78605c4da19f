// Lists of coins and weighings as typed, before letters and dashes are given a meaning.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "tools/assay/typed/tokens.hpp"

namespace assay::cli {

// One coin, or two that are joined: "3", "C", "3..5", "3-5".
struct Mention {
  enum class Join : std::uint8_t { none, range, dash };

  Coins first = 0;  // a number, or the character of a letter
  Coins last = 0;
  bool letter = false;
  Join join = Join::none;
};

using Mentions = std::vector<Mention>;
using Pans = std::array<Mentions, 2>;

// Nothing unless the tokens are coins, all numbers or all letters, and what may part them.
std::optional<Mentions> read_mentions(Tokens tokens);

// Nothing unless the tokens are one weighing.
std::optional<Pans> read_pans(Tokens tokens);

// The same, for "left: 1 2, right: 3 4" alone.
std::optional<Pans> read_named_pans(Tokens tokens);

// Whether the token may stand between two pans.
bool divides(const Token& token);

}  // namespace assay::cli
