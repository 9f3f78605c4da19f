// A bound for the last weighing under Goal::genuine, where counting proves nothing.
//
// The last weighing names a set of genuine coins for each of its three outcomes, and every case has
// an outcome. So there must be three large enough sets such that no case has a fake in all three.
// Whether there are depends only on which triples of coins can be fake together, and with many
// fakes nearly all can.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/base/count.hpp"

namespace assay::three_sets {

inline constexpr std::size_t kMaxParts = 16;

using PartSet = std::uint32_t;  // a bit for each part

// Suspects in parts of interchangeable coins. Each coin is fake in some case.
struct Suspects {
  PartSet parts = 0;
  std::array<Coins, kMaxParts> sizes{};

  // The parts that have a coin which can be fake together with a coin of part a, or with one of a
  // and another of b. The coins are all different.
  std::array<PartSet, kMaxParts> with_one{};
  std::array<std::array<PartSet, kMaxParts>, kMaxParts> with_two{};
};

// False only when there are no three such sets of `wanted` suspects each.
bool may_have_three_sets(const Suspects& suspects, Coins wanted);

}  // namespace assay::three_sets
