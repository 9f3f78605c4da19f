#include "assay/coins.hpp"

#include <gtest/gtest.h>

#include <random>

namespace assay {
namespace {

CoinSet from_bits(unsigned bits) {
  CoinSet coins;
  for (int turn = 0; turn < 16; ++turn)
    if (const int bit = turn * 7 % 16; (bits >> bit & 1) != 0) coins.insert(bit + 1);
  return coins;
}

TEST(CoinSet, AgreesWithBitMasks) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const unsigned a = random() & 0xffff;
    const unsigned b = (random() >> trial % 24) & 0xffff;
    ASSERT_EQ(from_bits(a) | from_bits(b), from_bits(a | b));
    ASSERT_EQ(from_bits(a) & from_bits(b), from_bits(a & b));
    ASSERT_EQ(from_bits(a) - from_bits(b), from_bits(a & ~b));
    ASSERT_EQ(from_bits(a).size(), std::popcount(a));
    ASSERT_EQ(from_bits(a).contains(5), (a & 16) != 0);
    ASSERT_EQ(CoinSet::of(from_bits(a).list()), from_bits(a));
  }
}

TEST(CoinSet, SlicesAcrossRuns) {
  const CoinSet coins = CoinSet{1, 2} | CoinSet::run(10, 1'000'000'000'000);
  EXPECT_EQ(coins.slice(1, 3), (CoinSet{2, 10, 11}));
  EXPECT_EQ(coins.slice(coins.size() - 1, 5), CoinSet{1'000'000'000'000});
  EXPECT_TRUE(coins.slice(3, 0).empty());
}

}  // namespace
}  // namespace assay
