// The bit-parallel code, against plain loops over cases.
#include <gmock/gmock.h>

#include <numeric>
#include <set>

#include "engine/model/split.hpp"
#include "search/listed/coin_climb.hpp"
#include "search/listed/last_pair.hpp"
#include "search/listed/pack.hpp"
#include "search/listed/tilts.hpp"
#include "tests/search/positions.hpp"

namespace assay {
namespace {

constexpr const char* kOnlyPlain = "only the plain version was tested: this processor has no AVX2";

bool bit_at(const Bits* words, std::size_t i) {
  return (words[i / kWordBits] >> i % kWordBits & 1) != 0;
}

// For each case in `kept`, the weight of each suspect.
std::vector<std::vector<int>> rows_of(const CaseMatrix& matrix, const Bits* kept, Coins suspects) {
  std::vector<std::vector<int>> rows;
  for (std::size_t i = 0; i < matrix.words * kWordBits; ++i) {
    if (!bit_at(kept, i)) continue;
    std::vector<int>& row = rows.emplace_back(suspects);
    for (int coin = 0; coin < matrix.coins; ++coin)
      for (int way = 0; way < matrix.ways; ++way)
        if (bit_at(matrix.column(coin, way), i)) row[matrix.suspects[coin]] = 2 * way - 1;
  }
  return rows;
}

// Some way into sorting, where coins that are mostly or certainly fake are common.
Position being_sorted(std::mt19937_64& random) {
  const Coins coins = 7 + static_cast<Coins>(random() % 3);
  const Kind kind = std::array{Kind::light, Kind::heavy, Kind::mixed}[random() % 3];
  const Coins left = 1 + static_cast<Coins>(random() % 2);
  const Position start = Knowledge({.coins = kind == Kind::mixed ? 6 : coins,
                                    .reference = 2,
                                    .fakes = {0, kind == Kind::mixed ? 6 : coins},
                                    .kind = kind})
                             .position();
  return split(start, {{left, 1}}, kOutcomes[random() % 3]).position;
}

TEST(Pack, BothVersionsAgreeWithALoop) {
  std::mt19937_64 random(1);
  for (int trial = 0; trial < 500; ++trial) {
    std::vector<Bits> source(1 + trial % 5);
    std::vector<Bits> kept(source.size());
    for (Bits& word : source) word = trial % 7 == 0 ? 0 : random();
    for (Bits& word : kept) word = trial % 3 == 0 ? ~Bits{0} : random();
    std::vector<Bits> expected(source.size() + 2);
    for (std::size_t i = 0, rank = 0; i < source.size() * kWordBits; ++i) {
      if (!bit_at(kept.data(), i)) continue;
      expected[rank / kWordBits] |= Bits{bit_at(source.data(), i)} << rank % kWordBits;
      ++rank;
    }
    for (const bool by_pext : {false, has_wide_instructions()}) {
      std::vector<Bits> memory;
      const Packer pack(kept, by_pext, memory);
      std::vector<Bits> packed(expected.size());
      EXPECT_EQ(pack(source.data(), packed.data()), trial % 7 != 0);
      ASSERT_EQ(packed, expected);
    }
  }
  if (!has_wide_instructions()) GTEST_SKIP() << kOnlyPlain;
}

TEST(CoinClimb, SortsTheCasesAsALoopDoes) {
  std::mt19937_64 random(2);
  int climbed = 0;
  for (int trial = 0; trial < 400; ++trial) {
    const Position position = trial % 4 == 3
                                  ? being_sorted(random)
                                  : Knowledge(testing::random_midgame(random, 8)).position();
    const Coins suspects = position.suspects();
    if (position.cases() < 2) continue;
    CaseMatrix matrix;
    matrix.list(position);
    const auto rows = rows_of(matrix, matrix.all.data(), suspects);
    ASSERT_EQ(std::set(rows.begin(), rows.end()).size(), position.cases());

    std::array<CoinWeighing, 2> weighings;
    std::array<bool, 2> found{};
    const int room = matrix.cases / 2 + 1;
    for (const bool wide : {false, true}) {
      Random seeded(trial);
      found[wide] = climb_coins(matrix, {room, 20, trial % 2 == 0, wide}, seeded, weighings[wide]);
    }
    ASSERT_EQ(found[0], found[1]);
    ASSERT_EQ(weighings[0].sides, weighings[1].sides);
    if (!found[0]) continue;
    ++climbed;

    const CoinWeighing& weighing = weighings[1];
    ASSERT_LE(std::abs(std::reduce(weighing.sides.begin(), weighing.sides.end(), 0)),
              matrix.ballast);
    std::array<std::vector<std::vector<int>>, 3> expected;
    for (const auto& row : rows)
      expected[index(
                   sign_of(std::inner_product(row.begin(), row.end(), weighing.sides.begin(), 0)))]
          .push_back(row);
    for (std::size_t outcome = 0; outcome < 3; ++outcome) {
      ASSERT_EQ(weighing.counts[outcome], std::ssize(expected[outcome]));
      ASSERT_LE(weighing.counts[outcome], room);
      if (expected[outcome].empty()) continue;
      CaseMatrix child;
      child.select(matrix, weighing.cases_of(outcome, matrix.words), weighing.counts[outcome]);
      auto kept = rows_of(child, child.all.data(), suspects);
      int set_aside = 0;
      for (Coins coin = 0; coin < suspects; ++coin) {
        const auto certain = [&](const auto& row) { return row[coin] == -1; };
        if (!std::ranges::all_of(expected[outcome], certain) || kept[0][coin] != 0) continue;
        ++set_aside;
        for (auto& row : kept) row[coin] = -1;
      }
      ASSERT_EQ(kept, expected[outcome]);
      ASSERT_EQ(child.coins + child.ballast + set_aside, matrix.coins + matrix.ballast);
    }
  }
  EXPECT_GT(climbed, 100);
  if (!has_wide_instructions()) GTEST_SKIP() << kOnlyPlain;
}

TEST(Tilts, AgreeWithPlainNumbers) {
  CaseMatrix matrix;
  matrix.list(Knowledge({.coins = 7, .fakes = {0, 6}, .kind = Kind::light}).position());
  constexpr int kReach = 13;
  std::vector<Bits> memory;
  Tilts<false> tilts(matrix, kReach, memory);
  std::vector<int> plain(matrix.cases);
  std::mt19937_64 random(4);
  for (int step = 0; step < 500; ++step) {
    const int amount = std::array{-2, -1, 1, 2}[random() % 4];
    std::array<Bits, 2> moved{};
    for (std::size_t i = 0; i < plain.size(); ++i) {
      if (random() % 2 == 0 || std::abs(plain[i] + amount) > kReach) continue;
      plain[i] += amount;
      moved[i / kWordBits] |= Bits{1} << i % kWordBits;
    }
    for (std::size_t word = 0; word < moved.size(); ++word) tilts.add(word, moved[word], amount);
    for (std::size_t i = 0; i < plain.size(); ++i) {
      const auto has = [&](Bits word) { return bit_at(&word, i % kWordBits); };
      ASSERT_EQ(has(tilts.lighter(i / kWordBits)), plain[i] < 0);
      for (int tilt = -2; tilt <= 2; ++tilt)
        ASSERT_EQ(has(tilts.at(tilt, i / kWordBits)), plain[i] == tilt);
    }
  }
}

TEST(Untouched, CoinsOnceDrawnGiveTheWholeList) {
  std::mt19937_64 random(5);
  int with_a_factor = 0;
  for (int trial = 0; trial < 200; ++trial) {
    const Position position = trial % 4 == 0
                                  ? being_sorted(random)
                                  : Knowledge(testing::random_midgame(random, 8)).position();
    const std::vector<UntouchedCoin> untouched = untouched_coins(position);
    if (untouched.empty()) continue;
    ++with_a_factor;
    CaseMatrix whole;
    CaseMatrix drawn;
    whole.list(position);
    drawn.list(position, untouched);
    ASSERT_EQ(drawn.factor, position_of(position.game(), untouched).cases());
    while (drawn.factor > 1) drawn.draw();
    const auto sorted_rows = [&](const CaseMatrix& matrix) {
      const auto rows = rows_of(matrix, matrix.all.data(), position.suspects());
      return std::multiset(rows.begin(), rows.end());
    };
    ASSERT_EQ(sorted_rows(drawn), sorted_rows(whole));
  }
  EXPECT_GT(with_a_factor, 20);
  // One case is missing, so no coin is free of the others.
  EXPECT_TRUE(
      untouched_coins(Knowledge({.coins = 6, .fakes = {1, 6}, .kind = Kind::light}).position())
          .empty());
}

TEST(LastPair, IsFoundExactlyWhenOneExists) {
  CaseMatrix matrix;
  matrix.list(Knowledge({.coins = 3, .fakes = {0, 3}, .kind = Kind::mixed}).position());
  std::mt19937_64 random(3);
  for (int trial = 0; trial < 2000; ++trial) {
    const Bits kept =
        Bits{1} << random() % 27 | Bits{1} << random() % 27 | Bits{1} << random() % 27;
    if (std::popcount(kept) == 1) continue;
    matrix.ballast = trial % 2;
    const auto rows = rows_of(matrix, &kept, 4);  // the fourth coin is the ballast
    const auto parts_them = [&](int left, int right) {
      std::set<Outcome> outcomes;
      for (const auto& row : rows) outcomes.insert(sign_of(row[left] - row[right]));
      return outcomes.size() == rows.size();
    };
    bool exists = false;
    for (int left = 0; left < 3; ++left)
      for (int right = 0; right < 3 + matrix.ballast; ++right)
        exists = exists || parts_them(left, right);
    const auto pair = find_last_pair(matrix, kept);
    ASSERT_EQ(pair.has_value(), exists);
    ASSERT_TRUE(!pair ||
                parts_them(pair->left, pair->right == CoinPair::kBallast ? 3 : pair->right));
  }
}

TEST(Pack, AvoidsPextWhereItIsMicrocoded) {
  EXPECT_TRUE(pext_is_microcoded("AuthenticAMD", 0x00660f01));   // Excavator
  EXPECT_TRUE(pext_is_microcoded("AuthenticAMD", 0x00870f10));   // Zen 2
  EXPECT_TRUE(pext_is_microcoded("HygonGenuine", 0x00900f11));   // Dhyana, a Zen 1
  EXPECT_FALSE(pext_is_microcoded("AuthenticAMD", 0x00a40f41));  // Zen 3
  EXPECT_FALSE(pext_is_microcoded("GenuineIntel", 0x000306c3));  // Haswell
}

}  // namespace
}  // namespace assay
