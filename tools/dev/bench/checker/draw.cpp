// Usage: draw-puzzles SEED
// Prints random puzzles without end, one a line: a size, a tab, and options of `assay solve`.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "tests/support/random_rules.hpp"

namespace assay::bench {
namespace {

struct Size {
  const char* name;
  Range more;  // coins that a class gains
};

constexpr std::array kSizes{Size{"small", {0, 0}}, Size{"tens", {1, 20}},
                            Size{"10^5", {100'000, 200'000}}, Size{"10^5", {100'000, 200'000}},
                            Size{"10^14", {kMaxCoins / 10, kMaxCoins / 4}}};

Coins draw(std::mt19937_64& random, Range range) {
  return range.low + static_cast<Coins>(random() % range.size());
}

// Puts `more` suspects after suspect `coin`, in its group and of its weight. No record weighs them.
void stretch(Rules& rules, Coins coin, Coins more) {
  const auto lengthen = [&](auto& runs, auto length) {
    Coins last = 0;
    const auto own =
        std::ranges::find_if(runs, [&](auto& run) { return (last += run.*length) >= coin; });
    if (own != runs.end()) (*own).*length += more;
  };
  const auto renumber = [&](CoinSet& coins) {
    for (const Coins one : std::exchange(coins, {}).list())
      coins.insert(one > coin ? one + more : one);
  };
  rules.coins += more;
  lengthen(rules.groups, &Group::size);
  lengthen(rules.weights, &WeightRun::coins);
  for (Record& record : rules.after) {
    renumber(record.weighing.left);
    renumber(record.weighing.right);
  }
  if (!rules.truth) return;
  renumber(rules.truth->heavy);
  renumber(rules.truth->light);
}

std::string draw_puzzle(std::mt19937_64& random) {
  const Coins family = draw(random, {0, 9});
  Rules rules = family < 4   ? testing::random_rules(random, 7)
                : family < 9 ? testing::random_further_rules(random)
                             : testing::random_product(random);
  const Size& size = kSizes[random() % kSizes.size()];
  const Coins before = rules.coins;
  for (Coins times = draw(random, {1, 3}); times > 0; --times) {
    const Coins coin = draw(random, {1, rules.coins});
    stretch(rules, std::min(coin, draw(random, {1, before})), draw(random, size.more));
  }
  // Or a few coins would hold the answer, however many there are.
  if (const Coins share = draw(random, {2, 8}); share < 6) {
    if (rules.goal == Goal::genuine) rules.genuine += (rules.coins - before) / share;
    if (rules.goal == Goal::equal) rules.equal += (rules.coins - before) / share;
  }

  const Coins question = draw(random, {0, 9});
  rules.fixed = rules.fixed || (question == 0 && !rules.truth);
  std::string options = testing::to_options(rules);
  if (question == 1 && !rules.fixed && rules.lies == 0) options += " --minimise average";
  if (draw(random, {0, 1}) == 0) options += fmt::format(" --weighings {}", draw(random, {1, 3}));
  return fmt::format("{}\t{}", size.name, options);
}

}  // namespace
}  // namespace assay::bench

int main(int argc, char** argv) try {
  std::mt19937_64 random(argc > 1 ? std::stoull(argv[1]) : 0);
  for (;;) fmt::print("{}\n", assay::bench::draw_puzzle(random));
} catch (const std::exception& error) {
  fmt::print(stderr, "draw-puzzles: {}\n", error.what());
  return 2;
}
