// Random strategies, written in each shape, read back. With a slip in one, the verdict is that of
// a replay coin by coin, or else the text is refused.
#include <fmt/format.h>

#include <numeric>
#include <random>
#include <set>

#include <fmt/ranges.h>
#include "engine/rules/instrument.hpp"
#include "tests/presentation/drafts.hpp"
#include "tests/support/oracle.hpp"

namespace assay::testing {
namespace {

using Pan = std::vector<Coins>;

// A weighing with its branches, or a leaf.
struct Twig {
  Pan left{}, right{};
  std::vector<std::pair<Outcome, Twig>> branches{};
  Coins fake = 0;
  bool heavy = false;
};

struct Sample {
  Rules rules;
  bool letters;
  Twig tree{};
  std::vector<Twig> plan{};

  std::string name(Coins coin) const {
    return letters ? std::string(1, static_cast<char>('A' + coin - 1)) : std::to_string(coin);
  }
  std::string list(const Pan& pan, std::string_view between = ",") const {
    std::vector<std::string> names;
    for (const Coins coin : pan) names.push_back(name(coin));
    return fmt::to_string(fmt::join(names, between));
  }

  // {0} and {1} are the pans, {2} the fake, {3} its way and {4} the number of the step.
  std::string fill(std::string_view form, const Twig& twig, int step = 0) const {
    return fmt::format(fmt::runtime(form), list(twig.left), list(twig.right), name(twig.fake),
                       twig.heavy ? "heavy" : "light", step);
  }
};

struct TreeShape {
  const char* weighing;
  std::array<const char*, 3> outcomes;
  const char* leaf;
  bool indented;
  const char* above = "";
};

const std::array kTreeShapes{
    TreeShape{"\nStep {4}: Balance {0} against {1}: ({0}) | ({1})",
              {"\nIf Step {4} shows Light on Left,", "\nIf Step {4} shows Equal,",
               "\nIf Step {4} shows Heavy on Left,"},
              " {2} is {3}.",
              false},
    TreeShape{" weigh ({0}) vs ({1})",
              {"\nIf ({0}) weighs less than ({1}) then", "\nIf ({0}) weighs the same as ({1}) then",
               "\nIf ({0}) weighs more than ({1}) then"},
              " ({2}) is {3}",
              true},
    TreeShape{" **Weighing {4}:** {0} vs {1}",
              {"\n- Right pan heavier:", "\n- Level:", "\n- Left pan heavier:"},
              " **{2} {3}**",
              true,
              "## My answer\n\n"},
    TreeShape{" Compare {{{0}}} against {{{1}}}.",
              {"\n* If {{{0}}} < {{{1}}}:", "\n* If balance:", "\n* If {0} > {1}:"},
              " {2} is {3}.",
              true},
    TreeShape{
        " {0} vs {1}",
        {"\n* unbalanced with {1} heavier:", "\n* balanced:", "\n* unbalanced with {0} heavier:"},
        " {2} {3}",
        true},
    TreeShape{" {0} v {1}",
              {"\n-", "\n=", "\n+"},
              " {2} {3}",
              true,
              "+ left pan down, - left pan up, = level\n"},
    TreeShape{" {0} v {1} [3, 3, 3]", {"\n<", "\n=", "\n>"}, " {2} {3}", true},
    TreeShape{" put {0} on the left and {1} on the right.",
              {" If the left pan rises,", " If they balance,", " If the right pan rises,"},
              " the fake is {2} and it is {3}.",
              false}};

std::string written(const Sample& sample, const TreeShape& shape, const Twig& twig, int step) {
  if (twig.left.empty()) return sample.fill(shape.leaf, twig);
  std::string text = sample.fill(shape.weighing, twig, step);
  for (const auto& [outcome, branch] : twig.branches) {
    std::string lead = sample.fill(shape.outcomes[index(outcome)], twig, step);
    if (shape.indented) lead.insert(1, 2 * static_cast<std::size_t>(step), ' ');
    text += lead + written(sample, shape, branch, step + 1);
  }
  return text;
}

std::string grid(const Sample& sample, std::array<const char*, 3> marks, const char* between,
                 bool by_coins) {
  const auto mark = [&](const Twig& weighing, Coins coin) {
    return std::string(between) + marks[std::ranges::count(weighing.left, coin) > 0    ? 0
                                        : std::ranges::count(weighing.right, coin) > 0 ? 1
                                                                                       : 2];
  };
  std::string text;
  for (Coins coin = 1; by_coins && coin <= sample.rules.coins; ++coin) {
    text += sample.name(coin) + (*between == 0 ? " " : "");
    for (const Twig& weighing : sample.plan) text += mark(weighing, coin);
    text += '\n';
  }
  for (const Twig& weighing : by_coins ? std::vector<Twig>{} : sample.plan) {
    text += "W: ";
    for (Coins coin = 1; coin <= sample.rules.coins; ++coin) text += mark(weighing, coin);
    text += '\n';
  }
  return text;
}

std::vector<std::string> in_each_shape(const Sample& sample) {
  std::vector<std::string> texts;
  if (sample.plan.empty()) {
    for (const TreeShape& shape : kTreeShapes)
      texts.push_back(shape.above + written(sample, shape, sample.tree, 1) + "\n\nThat is all.");
    return texts;
  }
  const auto each = [&](std::string_view form, std::string_view between) {
    std::vector<std::string> parts;
    parts.reserve(sample.plan.size());
    for (const Twig& weighing : sample.plan)
      parts.push_back(sample.fill(form, weighing, static_cast<int>(parts.size()) + 1));
    return fmt::to_string(fmt::join(parts, between));
  };
  Sample from_zero{sample.rules, false};
  std::string zero_based;
  for (Twig weighing : sample.plan) {
    for (Pan* pan : {&weighing.left, &weighing.right})
      std::ranges::for_each(*pan, [](Coins& coin) { --coin; });
    zero_based += from_zero.fill("{0} v {1}\n", weighing);
  }
  texts = {each("({0}) ({1})", "\n"),
           "First round\n" + each("{4}. {0} vs {1} (carefully)", "\nnext round\n"),
           R"({"weighings": [)" + each("[[{0}], [{1}]]", ", ") + "]}",
           "| Weighing | Left | Right |\n|---|---|---|\n" + each("| {4} | {0} | {1} |", "\n"),
           grid(sample, {"L", "R", "-"}, "", true),
           grid(sample, {"L", "R", ""}, ",", true),
           grid(sample, {"+1", "-1", "0"}, " ", false),
           "0 = off\n" + grid(sample, {"1", "2", "0"}, "", false)};
  if (sample.plan.size() > 2) texts.push_back(each("[{0},{1}]", "\n"));
  if (zero_based.find(",0") != std::string::npos || zero_based.starts_with('0'))
    texts.push_back(zero_based);
  return texts;
}

class Sampler {
 public:
  explicit Sampler(std::uint64_t seed) : random_(seed) {}

  Sample draw(Solver& solver) {
    Sample sample{{.coins = 4 + below(9),
                   .kind = std::array{Kind::light, Kind::heavy, Kind::unknown}.at(below(3)),
                   .fixed = below(2) == 0},
                  below(3) == 0};
    names_.resize(sample.rules.coins);
    std::iota(names_.begin(), names_.end(), 1);
    std::ranges::shuffle(names_, random_);
    const Solution solution = solve(solver, sample.rules, {});
    for (const Weighing& weighing : solution.plan.value_or(Plan{}))
      sample.plan.push_back({renamed(weighing.left), renamed(weighing.right)});
    if (!solution.plan) sample.tree = twig_of(strategy_of(solver, sample.rules, solution));
    sample.rules.fixed = false;
    return sample;
  }

  // Changes a leaf, or puts a coin from the table in the place of one on a pan.
  void slip(Sample& sample) {
    Twig* twig = sample.plan.empty() ? &sample.tree : &sample.plan[below(std::ssize(sample.plan))];
    while (!twig->branches.empty() && below(4) > 0)
      twig = &twig->branches[below(std::ssize(twig->branches))].second;
    const Coins coin = 1 + below(sample.rules.coins);
    if (twig->left.empty()) twig->fake = coin;
    if (!twig->left.empty() &&
        std::ranges::count(twig->left, coin) + std::ranges::count(twig->right, coin) == 0)
      twig->right.back() = coin;
  }

 private:
  Coins below(Coins limit) { return static_cast<Coins>(random_() % limit); }

  Pan renamed(const CoinSet& coins) const {
    Pan pan;
    for (const Coins coin : coins.list()) pan.push_back(names_[coin - 1]);
    return pan;
  }

  Twig twig_of(const Node& node) {
    if (node.leaf())
      return {.fake = renamed(node.answer().heavy | node.answer().light)[0],
              .heavy = !node.answer().heavy.empty()};
    Twig twig{renamed(node.weighing().left), renamed(node.weighing().right)};
    for (const Outcome outcome : kOutcomes) {
      if (const auto child = node.child(outcome))
        twig.branches.emplace_back(outcome, twig_of(*child));
    }
    std::ranges::shuffle(twig.branches, random_);
    return twig;
  }

  std::mt19937_64 random_;
  Pan names_;
};

bool survives_a_replay(const Sample& sample) {
  std::set<std::vector<Outcome>> words;
  std::set<const Twig*> reached;
  std::set<const Twig*> with_a_leaf_left_out;
  for (const oracle::LiveCase& one : oracle::cases(sample.rules)) {
    const auto weigh = [&](const Twig& twig) {
      int tilt = 0;
      for (const Coins coin : twig.left) tilt += one.weights[coin - 1];
      for (const Coins coin : twig.right) tilt -= one.weights[coin - 1];
      return sign_of(tilt);
    };
    std::vector<Outcome> word(sample.plan.size());
    std::ranges::transform(sample.plan, word.begin(), weigh);
    const Twig* twig = &sample.tree;
    while (!twig->left.empty()) {
      word.push_back(weigh(*twig));
      const auto branch =
          std::ranges::find(twig->branches, word.back(), &std::pair<Outcome, Twig>::first);
      if (branch == twig->branches.end()) {
        with_a_leaf_left_out.insert(twig);
        break;
      }
      reached.insert(twig = &branch->second);
    }
    if (!words.insert(word).second ||
        (twig->fake != 0 && one.weights[twig->fake - 1] != (twig->heavy ? 1 : -1)))
      return false;
  }
  // It may be, unless its answer stands beside it under an outcome that never occurs.
  return std::ranges::all_of(with_a_leaf_left_out, [&](const Twig* twig) {
    return std::ranges::all_of(twig->branches, [&](auto& branch) {
      return branch.second.fake == 0 || reached.contains(&branch.second);
    });
  });
}

TEST(Shapes, ReadBackAndShowASlip) {
  Solver solver({.threads = 1});
  std::array<int, 2> with_a_slip{};
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Sampler sampler(seed);
    Sample sample = sampler.draw(solver);
    for (const std::string& text : in_each_shape(sample)) {
      SCOPED_TRACE(fmt::format("seed {}, {} coins\n{}", seed, sample.rules.coins, text));
      const Draft draft = formats::read_typed(text, sample.rules);
      ASSERT_TRUE(check_strategy(sample.rules, draft).valid()) << plain(draft);
      const auto leaves = std::ranges::count_if(
          draft.entries, [](auto& entry) { return entry.conclusion.has_value(); });
      ASSERT_EQ(
          draft.plan ? std::ssize(draft.entries) : leaves,
          std::ssize(sample.plan) + (draft.plan ? 0 : std::ssize(oracle::cases(sample.rules))));
    }
    sampler.slip(sample);
    for (const std::string& text : in_each_shape(sample)) {
      if (understood(text, sample.rules).starts_with("refused")) continue;
      const bool valid = survives_a_replay(sample);
      ++with_a_slip[valid];
      ASSERT_EQ(check_strategy(sample.rules, formats::read_typed(text, sample.rules)).valid(),
                valid)
          << "seed " << seed << '\n'
          << text;
    }
  }
  EXPECT_GT(with_a_slip[0], 1000);
}

}  // namespace
}  // namespace assay::testing
