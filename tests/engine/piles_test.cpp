// The search for piles against a walk over every cut, with more fakes than the oracle can take.
#include "engine/model/piles.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <random>

#include "engine/model/knowledge.hpp"
#include "engine/model/shares.hpp"
#include "engine/model/split.hpp"
#include "tests/support/random_rules.hpp"

namespace assay {
namespace {

// The last cut is that of the cleared suspects.
bool are_piles(const Position& position, const std::vector<Coins>& sizes, const Placement& piles) {
  const auto [left, right] = total(piles);
  if (left != right || left == 0 || (position.wanted > 0 && left != position.wanted)) return false;
  const std::vector<Coins> parts = part_sizes(sizes, piles);
  Spreader spread(parts, [&](int tilt, const Pattern&) {
    return (tilt == 0) == (position.goal == Goal::equal);
  });
  for (const Pattern pattern : position.patterns)
    if (!spread(pattern)) return false;
  return true;
}

bool some_cut_serves(const Position& position, const std::vector<Coins>& sizes, Placement piles) {
  if (piles.size() == sizes.size()) return are_piles(position, sizes, piles);
  const Coins size = sizes[piles.size()];
  Cut& cut = piles.emplace_back();
  for (cut.left = 0; cut.left <= size; ++cut.left)
    for (cut.right = 0; cut.left + cut.right <= size; ++cut.right)
      if (some_cut_serves(position, sizes, piles)) return true;
  return false;
}

TEST(Piles, AreFoundJustWhereSomeCutServes) {
  std::mt19937_64 random(1);
  std::array<int, 2> seen{};
  for (int round = 0; round < 1500; ++round) {
    const std::uint64_t coins = 4 + random() % 17;
    const std::uint64_t fakes = 1 + random() % (coins - 1);
    const std::string size = fmt::format(":{}", 1 + random() % (coins / 2));
    const std::string options =
        fmt::format("--coins {} --reference 1 --fakes {}..{} --kind {} --goal {}", coins, fakes,
                    fakes + (round % 5 == 0 ? 1 : 0), round % 7 == 0 ? "unknown" : "light",
                    round % 4 == 0   ? "equal" + size
                    : round % 4 == 1 ? "unequal" + size
                                     : "unequal");
    const Position start = Knowledge(testing::from_options(options)).position();
    const auto pan = static_cast<Coins>(1 + random() % (coins / 2));
    const Position position =
        split(start, {{pan, pan - round % 2}}, kOutcomes[random() % 3]).position;
    if (position.patterns.empty()) continue;
    std::vector<Coins> sizes = position.sizes;
    sizes.push_back(position.cleared);
    const std::optional<Placement> piles = find_piles(position);
    ++seen[piles ? 1 : 0];
    ASSERT_TRUE(piles ? are_piles(position, sizes, *piles) : !some_cut_serves(position, sizes, {}))
        << options << ", round " << round;
  }
  EXPECT_GT(std::ranges::min(seen), 200);
}

}  // namespace
}  // namespace assay
