#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <sstream>
#include <utility>

#include "engine/model/knowledge.hpp"
#include "search/explain/openings.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/run.hpp"
#include "tools/formats/explain/explanation.hpp"

namespace assay::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

std::string on_one_line(const std::string& text) {
  std::istringstream words(text);
  std::string line;
  for (std::string word; words >> word;) line += word + ' ';
  return line;
}

std::string explained(const std::string& options, Budget budget) {
  Solver solver;
  return on_one_line(formats::explain(solver, from_options(options), budget));
}

TEST(Explain, Counting) {
  EXPECT_THAT(
      explained("--coins 14", 3),
      AllOf(HasSubstr("14 coins x 2 ways = 28 cases, and 3 weighings have 3 x 3 x 3 = 27 outcomes"),
            Not(HasSubstr("opening")), Not(HasSubstr("Parity"))));
  EXPECT_THAT(explained("--coins 12 --lies 1", 5),
              AllOf(HasSubstr("take up 264 outcomes"), HasSubstr("can show as 11 outcomes")));
  EXPECT_THAT(explained("--coins 15 --reference 1 --goal identify", 3),
              AllOf(HasSubstr("30 cases"), HasSubstr("Mirror cases")));
  EXPECT_THAT(explained("--coins 9 --fakes 0..3 --kind light --goal count", 1),
              HasSubstr("130 cases with 4 different answers"));
}

TEST(Explain, WithoutABudgetGivesBothSidesOfTheLeast) {
  EXPECT_THAT(on_one_line(run("assay explain --coins 13").out),
              ::testing::ContainsRegex(
                  "It takes 4 weighings.*Impossible in 3.*13 coins x 2 ways = 26 cases.*Parity, "
                  "for the first weighing.*Every opening fails.*Feasible in 4"));
  EXPECT_THAT(run("assay explain --coins 2").out, HasSubstr("Impossible in any number"));
  EXPECT_THAT(run("assay explain --coins 1 --kind light").out, HasSubstr("No weighing is needed"));
}

TEST(Explain, ShowsItsArithmetic) {
  EXPECT_THAT(explained("--coins 10 --kind light", 2), HasSubstr("10 coins x 1 way = 10 cases"));
  EXPECT_THAT(explained("--coins 14 --fakes 0..1", 3),
              HasSubstr("14 coins x 2 ways + 1 with no fake = 29 cases"));
  EXPECT_THAT(explained("--coins 8 --fakes 2 --kind mixed", 3),
              HasSubstr("28 choices of 2 coins among 8 x 4 ways = 112 cases"));
  EXPECT_THAT(explained("--coins 12 --lies 1", 5),
              AllOf(HasSubstr("1 + 5 x 2"), HasSubstr("24 x 11 = 264")));
}

TEST(Explain, EveryOpeningFails) {
  EXPECT_THAT(explained("--coins 13", 3),
              AllOf(HasSubstr("2 weighings have 3 x 3 = 9 outcomes"),
                    HasSubstr("4 v 4 8/10/8 fails: a balance leaves 10 cases"),
                    HasSubstr("5 v 5 10/6/10 fails: left lighter leaves 10 cases")));
}

TEST(Explain, ABillionCoinsTakeAsManyRowsAsThirteen) {
  const auto rows = [](const std::string& options, Budget budget) {
    Solver solver;
    std::istringstream lines(formats::explain(solver, from_options(options), budget));
    int count = 0;
    for (std::string line; std::getline(lines, line);) count += line.starts_with("  ") ? 1 : 0;
    return count;
  };
  EXPECT_EQ(rows("--coins 13", 3), 7);
  EXPECT_EQ(rows("--coins 1743392200", 20), 7);
}

TEST(Explain, ADeeperRefutationRestsOnALemma) {
  EXPECT_THAT(explained("--coins 12 --kind light --pan-limit 2", 3),
              AllOf(HasSubstr("2 v 2 2/8/2 passes the count, but fails after a balance (Lemma 1)"),
                    HasSubstr("Lemma 1. 2 weighings cannot settle this: 8 may be light"),
                    HasSubstr("at most 2 on a pan")));
}

TEST(Explain, SmallPansLeaveCoinsUnweighed) {
  EXPECT_THAT(explained("--coins 8 --kind light --pan-limit 1", 3),
              HasSubstr("at most 6 coins can be weighed"));
}

TEST(Explain, ParityInBothFormsAndItsMending) {
  for (const char* options : {"--coins 40", "--coins 40 --fixed", "--coins 40 --fakes 0..1",
                              "--coins 41 --goal identify"}) {
    EXPECT_THAT(explained(options, 4),
                AllOf(HasSubstr("As 2k is even and 27 is odd, 2k is at most 26"),
                      HasSubstr("puts 27 coins on the pans"),
                      HasSubstr("14 against 13 and the reference")));
  }
  EXPECT_THAT(explained("--coins 40 --pan-limit 13", 4), Not(HasSubstr("mends")));
  EXPECT_THAT(explained("--coins 39", 4), Not(HasSubstr("Parity")));
  EXPECT_THAT(explained("--coins 25 --fakes 0..1 --kind light --fixed", 3),
              HasSubstr("17 coins on the pans, an odd number"));
}

// Lists the words, keeps one of each mirror pair, and counts the letters of each weighing.
TEST(Explain, TheParityNumbersAreThoseOfTheWords) {
  std::string table = "weighings,words,mirror_pairs,on_pans,parity\n";
  std::vector<std::vector<int>> words{{}};
  for (Budget budget = 1; budget <= 6; ++budget) {
    for (const std::vector<int>& shorter : std::exchange(words, {})) {
      for (const int letter : {-1, 0, 1}) words.emplace_back(shorter).push_back(letter);
    }
    int pairs = 0;
    std::vector<int> on_pans(budget);
    for (const std::vector<int>& word : words) {
      std::vector<int> mirror = word;
      for (int& letter : mirror) letter = -letter;
      if (word <= mirror) continue;
      ++pairs;
      for (int i = 0; i < budget; ++i) on_pans[i] += word[i] != 0 ? 1 : 0;
    }
    EXPECT_THAT(on_pans, ::testing::Each(on_pans[0]));
    EXPECT_THAT(
        explained(fmt::format("--coins {}", pairs), budget),
        HasSubstr(pairs == 1 ? "nothing to weigh" : fmt::format("That puts {} coin", on_pans[0])));
    table += fmt::format("{},{},{},{},{}\n", budget, words.size(), pairs, on_pans[0],
                         on_pans[0] % 2 == 1 ? "odd" : "even");
  }
  EXPECT_EQ(run("assay explain --parity --format csv").out, table);
}

TEST(Explain, CasesThatNothingTellsApart) {
  EXPECT_THAT(explained("--coins 2", 5), HasSubstr(R"("1 light" always looks like "2 heavy")"));
  EXPECT_THAT(explained("--coins 5 --fakes 3 --goal genuine:3", 5),
              HasSubstr("has only 2 genuine suspects"));
}

TEST(Explain, AFeasiblePuzzle) {
  EXPECT_THAT(explained("--coins 12", 3),
              AllOf(HasSubstr("3 to spare"), HasSubstr("The counting bound is 3 weighings"),
                    HasSubstr("3 v 3 6/12/6 fails"), HasSubstr("4 v 4 8/8/8 works")));
  EXPECT_THAT(explained("--coins 12 --after \"1 2 3 4 < 5 6 7 8\"", 2), HasSubstr("3/2/3 works"));
  EXPECT_THAT(explained("--coins 3 --fixed", 2), HasSubstr("This plan works"));
  EXPECT_THAT(explained("--coins 1 --kind light", 0), HasSubstr("No weighing is needed"));
}

TEST(Explain, RandomPuzzlesGetTheOraclesVerdict) {
  std::mt19937_64 random(8);
  Solver solver({.threads = 1});
  for (int round = 0; round < 1000; ++round) {
    Rules rules = round < 500 ? random_rules(random, 5) : random_further_rules(random, 4);
    rules.fixed = round % 5 == 0 && !rules.truth;
    const Budget budget = round % 4;
    ASSERT_THAT(formats::explain(solver, rules, budget),
                HasSubstr(oracle::feasible(rules, budget) ? "\nFeasible in" : "\nImpossible in"))
        << to_options(rules);
  }
}

TEST(Explain, FoldedRangesHoldForEachOpeningInThem) {
  Solver solver({.threads = 1});
  for (const char* options :
       {"--coins 70 --reference 1", "--coins 41 --reference 2 --goal identify --fakes 0..1",
        "--coins 16 --kind light --lies 1 --reference 1", "--coins 30 --goal genuine:29"}) {
    const Position position = Knowledge(from_options(options)).position();
    for (Coins ballast = 0; ballast <= position.ballast; ++ballast) {
      for (const Budget budget : {3, 4, 5}) {
        Coins next = ballast == 0 ? 1 : 0;
        for (const OpeningRange& range : fold_openings(solver, position, budget, ballast, false)) {
          ASSERT_EQ(range.right.low, next);
          for (; next <= range.right.high; ++next) {
            EXPECT_EQ(judge_weighing(solver, position, range.placement(next), budget, false),
                      range.judgement)
                << options << ' ' << budget << ' ' << next;
          }
        }
        EXPECT_EQ(next - 1, (position.sizes[0] - ballast) / 2);
      }
    }
  }
}

TEST(Explain, BadUsageGetsOneLine) {
  for (const auto& [words, cause] : {std::pair{"--weighings 3", "coins is missing"},
                                     {"--parity --coins 13", "takes no --coins"},
                                     {"--parity --weighings 0..3", "--weighings"},
                                     {"--coins 13 --weighings 3 --format csv", "--parity"}}) {
    const Ran ran = run(std::string("assay explain ") + words);
    EXPECT_EQ(ran.status, 2) << ran;
    EXPECT_THAT(ran.err, HasSubstr(cause));
    EXPECT_EQ(std::ranges::count(ran.err, '\n'), 1);
  }
}

}  // namespace
}  // namespace assay::testing
