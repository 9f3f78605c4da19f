// A position with its cases listed: a bit for each case, in a column for each coin and direction.
//
//   cases: {0,1} {0,2} {1,3}      coin 0 light: 1 1 0      coin 2 light: 0 1 0
//                                 coin 1 light: 1 0 1      coin 3 light: 0 0 1
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/model/position.hpp"

namespace assay {

using Bits = std::uint64_t;
inline constexpr int kWordBits = 64;

constexpr std::size_t words_for(int cases) { return (cases + kWordBits - 1) / kWordBits; }

// Its vectors only grow, so a matrix that is used again allocates nothing.
struct CaseMatrix {
  int cases = 0;
  int coins = 0;          // those that are fake in some case
  int ballast = 0;        // all the others
  int most_fakes = 0;     // in one case, or more
  int ways = 1;           // columns a coin: light and, with 2, heavy
  std::size_t words = 1;  // in a column
  std::vector<Bits> all;  // the cases. Within one word, their bits need not be adjacent.
  std::vector<Bits> columns;
  std::vector<std::uint16_t> suspects;  // by coin: its number in the CoinTree

  const Bits* column(int coin, int way) const { return &columns[(coin * ways + way) * words]; }

  // Lists the cases of a position without lies. Returns whether all its fakes are heavy: they are
  // then listed as light, so that the pans change places.
  bool list(const Position& position);

  // Becomes the `count` cases of `parent` that are set in `kept`.
  void select(const CaseMatrix& parent, const Bits* kept, int count);
};

}  // namespace assay
