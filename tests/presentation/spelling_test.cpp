// Random strategies, typed in random ways, read back as the same strategy.
#include <fmt/format.h>

#include <numeric>
#include <random>

#include <fmt/ranges.h>
#include "tests/presentation/drafts.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::testing {
namespace {

constexpr Coins kTypedCoins = 20;

// Types one random strategy, and keeps its plain spelling.
class Typist {
 public:
  explicit Typist(std::uint64_t seed) : random_(seed) {
    letters_ = chance(4);
    ending_ = one_of({"\n", "\r\n"});
    indent_ = one_of({" ", "  ", "    ", "\t", "\u00A0\u00A0"});
    typed = one_of({"", "", "\uFEFF"});
    if (chance(2))
      typed += one_of({"My solution", "Twelve coins: a plan", "Light or heavy?"}) + ending_;
  }

  void type_plan() {
    for (int number = 1, count = up_to(5); number <= count; ++number) {
      const Weighing weighing = random_weighing();
      const std::string label =
          one_of({"", "{}) ", "{}. ", "Weighing {}: ", "({}) ", "W{}: ", "{}: "});
      add(fmt::format(fmt::runtime(label), number) + spelt(weighing), formats::to_text(weighing));
    }
  }

  void type_tree(const std::string& lead = "", const std::string& plain_lead = "", int depth = 0) {
    if (depth > 0 && (depth == 4 || chance(3))) {
      const Coins coin = up_to(kTypedCoins);
      const std::string way = one_of({"heavy", "light"});
      const std::string form = one_of({"{0} {1}", "coin {0} is {1}", "{1}: {0}", "{0} ({1})"});
      return add(lead + fmt::format(fmt::runtime(form), name(coin), way),
                 fmt::format("{}{} {}", plain_lead, coin, way));
    }
    const Weighing weighing = random_weighing();
    add(lead + spelt(weighing), plain_lead + formats::to_text(weighing));
    std::string margin;
    for (int level = 0; level <= depth; ++level) margin += indent_;
    for (const Outcome outcome : kOutcomes) {
      if (outcome != Outcome::balanced && chance(4)) continue;
      type_tree(margin + spelt(outcome), std::string(2 * depth + 2, ' ') + symbol(outcome) + ' ',
                depth + 1);
    }
  }

  void type_grid() {
    std::vector<Weighing> plan(up_to(5));
    std::vector<std::vector<std::string>> cells{{"coin"}};
    for (Weighing& weighing : plan) {
      weighing = random_weighing();
      meant += (meant.empty() ? "" : "/") + formats::to_text(weighing);
      cells[0].push_back(fmt::format("W{}", cells[0].size()));
    }
    for (Coins coin = 1; coin <= kTypedCoins; ++coin) {
      cells.push_back({name(coin)});
      for (const auto& [left, right] : plan) {
        cells.back().push_back(left.contains(coin)    ? one_of({"L", "l", "\"L\""})
                               : right.contains(coin) ? one_of({"R", "r", " R"})
                                                      : one_of({"", "-", " "}));
      }
    }
    const std::string separator = one_of({",", ";", "\t"});
    const bool turned = chance(2);
    for (std::size_t line = 0; line < (turned ? cells[0].size() : cells.size()); ++line) {
      for (std::size_t at = 0; at < (turned ? cells.size() : cells[0].size()); ++at) {
        typed += (at > 0 ? separator : "") + (turned ? cells[at][line] : cells[line][at]);
      }
      typed += ending_;
    }
  }

  std::string typed;
  std::string meant;

 private:
  int up_to(int most) { return static_cast<int>(random_() % most) + 1; }
  bool chance(int odds) { return up_to(odds) == 1; }
  std::string one_of(std::initializer_list<const char*> forms) {
    return forms.begin()[random_() % forms.size()];
  }

  void add(const std::string& line, const std::string& plain_line) {
    typed += line + one_of({"", "", " ", "  # 1 v 2 < so"}) + ending_;
    if (chance(6)) typed += one_of({"", "  ", "# a remark"}) + ending_;
    meant += (meant.empty() ? "" : "/") + plain_line;
  }

  Weighing random_weighing() {
    std::vector<Coins> coins(kTypedCoins);
    std::iota(coins.begin(), coins.end(), 1);
    std::ranges::shuffle(coins, random_);
    const std::size_t size = up_to(7);
    return {CoinSet::of(std::span(coins).first(size)), CoinSet::of(std::span(coins).last(size))};
  }

  std::string name(Coins coin) const {
    return letters_ ? std::string(1, static_cast<char>('A' + coin - 1)) : std::to_string(coin);
  }

  std::string spelt(const Weighing& weighing) {
    const std::string between = one_of({" ", ",", ", ", "+", " + ", "\u00A0", "\t"});
    const std::string around = one_of({"{}", "{}", "({})", "[{}]", "{{{}}}"});
    const auto pan = [&](const CoinSet& coins) {
      std::vector<std::string> names;
      for (const Coins coin : coins.list()) names.push_back(name(coin));
      std::ranges::shuffle(names, random_);
      return fmt::format(fmt::runtime(around), fmt::to_string(fmt::join(names, between)));
    };
    return pan(weighing.left) +
           one_of(
               {" v ", " V ", " vs ", " Vs. ", " versus ", " AGAINST ", "|", " | ", " : ", "/"}) +
           pan(weighing.right);
  }

  std::string spelt(Outcome outcome) {
    if (outcome == Outcome::balanced)
      return one_of({"= ", "=: ", "balanced: ", "Equal ", "if even, "});
    if (outcome == Outcome::left_lighter)
      return one_of({"< ", "<", "left lighter: ", "RIGHT HEAVIER -> "});
    return one_of({"> ", "Left heavier ", "Heavy on left: ", "right pan rises: "});
  }

  std::mt19937_64 random_;
  bool letters_ = false;
  std::string ending_;
  std::string indent_;
};

TEST(Spelling, RandomStrategiesReadBack) {
  for (std::uint64_t seed = 0; seed < 3000; ++seed) {
    Typist typist(seed);
    if (seed % 3 == 0) typist.type_plan();
    if (seed % 3 == 1) typist.type_tree();
    if (seed % 3 == 2) typist.type_grid();
    ASSERT_EQ(understood(typist.typed, {.coins = kTypedCoins}), typist.meant)
        << "seed " << seed << '\n'
        << typist.typed;
  }
}

}  // namespace
}  // namespace assay::testing
