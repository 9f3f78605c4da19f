#include <fmt/format.h>
#include <gmock/gmock.h>

#include "assay/check_strategy.hpp"
#include "assay/formats.hpp"
#include "tests/recipes/least_within.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/replay.hpp"
#include "tests/support/run.hpp"

namespace assay::testing {
namespace {

using ::testing::Not;

constexpr std::string_view kNineCoins = R"(S1: 9 may be light (A 3, B 3, C 3). Weigh A v B.
  < or > S2 with lighter
  = S2 with C
S2: 3 may be light (A 1, B 1, C 1). Weigh A v B.
  < A is light
  = C is light
  > B is light
)";

constexpr std::string_view kThirds = R"(Thirds: (A 1/3, B 1/3, C rest). Weigh A v B.
  < or > Thirds with the lighter;  = Thirds with C
)";

std::string with(std::string_view text, std::string_view from, std::string_view to) {
  std::string changed(text);
  return changed.replace(changed.find(from), from.size(), to);
}

Ran verified(const std::string& options, std::string_view text) {
  return run("assay verify - " + options, std::string(text));
}

// A digit, a group, a sign or a direction of a line that is no comment becomes another.
std::string spoiled(std::string text, std::mt19937_64& random) {
  const std::size_t body = text.find("\n\n");
  for (;;) {
    const std::size_t at = body + random() % (text.size() - body);
    if (text.find('#', text.rfind('\n', at)) < at) continue;
    if (text.compare(at, 5, "heavy") == 0) return text.replace(at, 5, "light");
    for (const std::string_view kind : {"123456789", "ABCDE", "<=>"}) {
      if (kind.find(text[at]) == std::string_view::npos) continue;
      text[at] = kind[(kind.find(text[at]) + 1 + random() % (kind.size() - 1)) % kind.size()];
      return text;
    }
  }
}

bool is_accepted_recipe(const std::string& text, const Rules& rules, Budget budget) try {
  return check_strategy(rules, formats::parse_strategy(text, rules), budget).valid();
} catch (const BadInput&) {
  return false;
}

TEST(Recipes, PlayRightAgainstTheOracleUnderAllRules) {
  std::mt19937_64 random(28);
  Solver solver({.threads = 1});
  int written = 0;
  int rejected = 0;
  for (int trial = 0; trial < 700; ++trial) {
    const Rules rules = trial % 2 == 0 ? random_rules(random, 7) : random_further_rules(random, 6);
    const Solution solution = least_within(solver, rules, 4);
    if (solution.verdict != Verdict::feasible || rules.fixed || solution.budget == 0) continue;
    std::ostringstream out;
    formats::write_result(out, formats::Format::recipe, solver, rules, solution, false);
    SCOPED_TRACE(out.str());
    ASSERT_THAT(out.str(), ::testing::HasSubstr("S1: "));
    ++written;
    for (int attempt = 0; attempt < 6; ++attempt) {
      const std::string text = attempt == 0 ? out.str() : spoiled(out.str(), random);
      if (!is_accepted_recipe(text, rules, *solution.budget)) {
        ASSERT_GT(attempt, 0);
        ++rejected;
        continue;
      }
      const Draft draft = formats::parse_strategy(text, rules);
      ASSERT_TRUE(replays(rules, *solution.budget, Node(Knowledge(rules), follow(draft)))) << text;
    }
  }
  EXPECT_GT(written, 200);
  EXPECT_GT(rejected, 4 * written);
}

TEST(Recipes, AreShortAndReadBackButNotWhenSpoiled) {
  std::mt19937_64 random(1);
  for (const auto& [options, most_lines] :
       {std::pair("--coins 12 --weighings 3", 30),
        {"--coins 1000000 --kind light --weighings 13", 120},
        {"--coins 128 --fakes 0..N-1 --kind light --goal detect --weighings 7", 50},
        {"--coins 19 --fakes 2 --kind light --pan-limit 2 --weighings 7", 100},
        {"--coins 1000000000 --weighings 20", 300}}) {
    const std::string recipe = run(fmt::format("assay solve {} --format recipe", options)).out;
    EXPECT_LE(std::ranges::count(recipe, '\n'), most_lines) << recipe;
    EXPECT_EQ(verified(options, recipe).status, 0) << recipe;

    // The last line is reached only where most branches are left to their twins.
    const std::size_t last = recipe.rfind("\n  <");
    EXPECT_EQ(verified(options, recipe.substr(0, last)).status, 1) << options;
    EXPECT_EQ(verified(options, recipe.substr(0, last) + "\n < or = or > S1 with A").status, 1)
        << options;
    int accepted = 0;
    for (int trial = 0; trial < 5; ++trial)
      accepted += verified(options, spoiled(recipe, random)).status == 0 ? 1 : 0;
    EXPECT_LE(accepted, 1) << options;  // a change may do no harm
  }
}

// Each of these sizes first comes up after thousands of other branches.
TEST(Recipes, ABranchIsLeftOnlyToItsTwin) {
  EXPECT_THAT(verified("--coins 1594323 --kind light", kThirds).out,
              ::testing::HasSubstr("valid: it settles every case within 13"));
  EXPECT_THAT(verified("--coins 1594324 --kind light --weighings 13", kThirds).out,
              ::testing::HasSubstr("it uses 14 weighings"));
  EXPECT_EQ(verified("--coins 1000000000000000 --kind light --weighings 32", kThirds).status, 0);
  // U9 follows only a balance in the ninth weighing, and has the same position as T9.
  std::string chain;
  for (int level = 0; level < 9; ++level)
    chain += fmt::format(
        "T{0}: (A 1/3, B 1/3, C rest). Weigh A v B. < or > T{1} with lighter = {2} with C\n"
        "U{0}: (A 1/3, B 1/3, C rest). Weigh A v B. < or > U{1} with lighter = U{1} with C\n",
        level, level + 1, fmt::format("{}{}", level == 8 ? 'U' : 'T', level + 1));
  const std::string ends =
      "T9: (A 1, B 1, C 1). Weigh A v B. < A light = C light > B light\n"
      "U9: (A 1, B 1, C 1). Weigh A v B. < A light = C light > B light\n";
  EXPECT_EQ(verified("--coins 59049 --kind light", chain + ends).status, 0);
  EXPECT_EQ(
      verified("--coins 59049 --kind light", chain + with(ends, "> B light\nU9", "> A light\nU9"))
          .status,
      1);
  EXPECT_EQ(
      verified("--coins 59049 --kind light", chain + ends.substr(0, ends.size() - 8) + "A light")
          .status,
      1);
}

TEST(Recipes, FaultsAreNamedOnceWithTheirLines) {
  const std::string nine = "--coins 9 --kind light --weighings 2";
  EXPECT_EQ(verified(nine, kNineCoins).status, 0);
  for (const auto& [from, to, status, words] :
       {std::tuple("= C is light", "= B is light", 1, "it has 1 fault"),
        {"with lighter", "with heavier", 1, "coin 1 is light, but line 6 says 6 light"},
        {"  = S2 with C\n", "", 1, "the branch = of line 1 is missing"},
        {"= S2 with C", "= S2 with B+C", 1, "S2 takes 3 coins where it is given 6"},
        {"= S2 with C", "= S2 with C, A", 1, "S2 takes 1 lot of coins, but is given 2"},
        {"= S2 with C", "= S1 with A+B+C", 1, "the budget is 2"},
        {"A 3, B 3, C 3", "A 3, B 3, C 4", 1, "deals 9 coins into groups that have 10"},
        {"A 3, B 3, C 3", "A 4, B 3, C 2", 1, "unequal pans"},
        {"9 may be light", "9 may be heavy", 1, "S1 says that 9 may be heavy"},
        {"Weigh A v B.\n  < or", "Weigh A v 3 genuine.\n  < or", 1, "none is known to be genuine"},
        {"= S2 with C", "= S3 with C", 2, "line 3: no situation is named 'S3'"},
        {"= S2 with C", "= S2 with D", 2, "has 'D' where it needs a group of 'S1'"},
        {"= S2 with C", "= S2 with C unless tired", 2, "has 'unless'"},
        {"= S2 with C", "< S2 with C", 2, "has the outcome < twice"}}) {
    const Ran ran = verified(nine, with(kNineCoins, from, to));
    EXPECT_EQ(ran.status, status) << ran;
    EXPECT_THAT(ran.out + ran.err, ::testing::HasSubstr(words));
  }
}

TEST(Recipes, TheLastHandOverIsCheckedToo) {
  EXPECT_EQ(verified("--coins 3 --kind light", kThirds).status, 0);
  for (const std::string& text :
       {with(kThirds, "the lighter", "the heavier"), with(kThirds, "with C", "with A")}) {
    const Ran ran = verified("--coins 3 --kind light", text);
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.out, ::testing::HasSubstr("which the answer names"));
  }
  EXPECT_EQ(
      verified("--coins 9 --kind light", with(kNineCoins, "= C is light", "= S2 with C")).status,
      1);
}

TEST(Recipes, WhatCannotBeJudgedIsRefusedAndNeverReadAsATree) {
  for (const auto& [options, text, cause] :
       {std::tuple<const char*, std::string, const char*>(
            "--coins 500 --kind light",
            "T: (A 1, B 1, C). Weigh A v B. < or > T with lighter = T with C",
            "not ended after 200"),
        {"--coins 3 --kind light",
         "T: (A 1, B 1, C 1). Balance A with B. < A light = C light > B light", "'Balance'"},
        {"--coins 3 --kind light",
         "T: (A 1, B 1, C 1). Weigh A and B. < A light = C light > B light", "between the pans"},
        {"--coins 2 --kind light --reference 2 --uses 1",
         "T: (A 1, B 1). Weigh A v 1 genuine. < A light = B light", "genuine coins differ"},
        {"--coins 3 --kind light", with(kThirds, "A 1/3", "A 3/0"), "above 0"},
        {"--coins 9 --kind light", "Begin with 9..1\n" + std::string(kThirds), "higher end"}}) {
    const Ran ran = verified(options, text);
    EXPECT_EQ(ran.status, 2) << ran;
    EXPECT_THAT(ran.err, ::testing::HasSubstr(cause));
  }
}

TEST(Recipes, AreReadInPlainWords) {
  const Ran ran = verified("--coins 9 --kind light --weighings 2", R"(
Start: 9 coins may be lighter (A 3, B 3 and C 3). Compare A with B.
  If =, go to Step 2 with C. Otherwise go to step 2 with the lighter group.
Step 2: (A 1, B 1, and C 1). Weigh A against a genuine coin + B.
)");
  EXPECT_THAT(ran.out, ::testing::HasSubstr("line 4 has unequal pans")) << ran;
  EXPECT_EQ(
      verified("--coins 9 --kind light", with(kNineCoins, "< A is light", "If < then A is lighter"))
          .status,
      0);
}

TEST(Recipes, TakeThePlaceOfASummary) {
  for (const char* format : {"text", "latex"}) {
    const Ran ran = run(fmt::format("assay solve --coins 3000 --format {}", format));
    EXPECT_THAT(ran.out, ::testing::HasSubstr("3000 may be either"));
    EXPECT_THAT(ran.out, Not(::testing::HasSubstr("summary")));
  }
  EXPECT_EQ(
      run("assay solve --coins 1000000 -o big.txt && assay verify --coins 1000000 big.txt").status,
      0);
}

TEST(Recipes, KeepTheLeastAverageAndServeEveryKindOfPuzzle) {
  for (const char* options :
       {"--coins 12 --fixed", "--coins 6 --scale spring --fakes 2", "--coins 1 --kind light",
        "--coins 12 --after '1 5 9 < 2 4 12'", "--group 4:1:light --group 5:1:heavy",
        "--coins 20 --fakes 0..3 --kind light --goal genuine", "--coins 12 --letters"})
    EXPECT_EQ(
        run(fmt::format("assay solve {0} --format recipe | assay verify {0} -", options)).status, 0)
        << options;

  const Rules rules{.coins = 10, .kind = Kind::light};
  Solver solver({.threads = 1});
  const LeastAverage average = least_average(solver, rules, std::nullopt);
  std::ostringstream out;
  formats::write_result(out, formats::Format::recipe, solver, rules, average, false);
  const Draft draft = formats::parse_strategy(out.str(), rules);
  const std::function<Count(const Node&)> total = [&](const Node& node) {
    Count sum = node.leaf() ? 0 : node.knowledge().cases();
    for (const Outcome outcome : kOutcomes)
      if (const auto child = node.leaf() ? std::nullopt : node.child(outcome)) sum += total(*child);
    return sum;
  };
  EXPECT_EQ(total(Node(Knowledge(rules), follow(draft))), average.total);
}

}  // namespace
}  // namespace assay::testing
