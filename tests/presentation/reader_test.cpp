// The forms in which people type a strategy, one at a time.
#include <fmt/format.h>

#include "tests/presentation/drafts.hpp"
#include "tests/support/run.hpp"

namespace assay::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

void expect_understood(std::initializer_list<std::string> texts, const std::string& meaning,
                       const Rules& rules = {.coins = 12}) {
  for (const std::string& text : texts) EXPECT_EQ(understood(text, rules), meaning) << text;
}

void expect_refused(const std::string& text, const std::string& cause) {
  EXPECT_THAT(understood(text), ::testing::AllOf(StartsWith("refused"), HasSubstr(cause))) << text;
}

TEST(Reader, TakesEverySpellingOfAWeighing) {
  expect_understood(
      {"1 2 v 3 4", "1,2 VS. 3,4", "1+2 Versus 3+4", "(1,2)|(3,4)", "{1 2}:{3 4}",
       "[2, 1] / [4, 3]", "1 2v3 4", "AB v CD", "ABvCD", "a b against c d", "1-2 v 3-4",
       "Weigh coins 1 and 2 against coins 3 and 4.", "1\u00A02\tv\t3 4 # mine", "\"1,2\",v,\"3,4\"",
       "| 1 2 | 3 4 |", "(1) (2) v (3) (4)", "Left: 1 2  Right: 3 4",
       "\uFF081\uFF0C\uFF12\uFF09 v 3 4"},
      "1 2 v 3 4");
}

TEST(Reader, DropsLabels) {
  expect_understood({"1) 1 2 v 3 4", "1. 1 2 v 3 4", "(1) 1 2 v 3 4", "1: 1 2 : 3 4",
                     "a) 1 2 v 3 4", "W1 1 2 v 3 4", "Weighing #1: 1 2 v 3 4", "Step 1 - 1 2 v 3 4",
                     "- 1 2 v 3 4", "First weighing: 1 2 / 3 4", "Weighing 1:\n1 2 v 3 4",
                     "1.1 1 2 v 3 4", "1\t1 2 v 3 4", "Weighing 1: left 1 2, right 3 4"},
                    "1 2 v 3 4");
  expect_understood({"1: 2", "(1) | (2)", "1:2"}, "1 v 2");
}

TEST(Reader, TakesTitlesButNoSlipForOne) {
  expect_understood(
      {"Heavy vs light\n=====\n1 v 2", "US v THEM\n1 v 2", "12 coins / 3 weighings\n1 v 2",
       "Name: Ann\n2024-01-05\n\n1 v 2", "The left-handed plan\n1 v 2"},
      "1 v 2");
  expect_refused("1 2 3 x 4 5 6\n1 v 2", "line 1");
  expect_refused("Weighing 1: 1 x 2\n1 v 2", "line 1");
  expect_refused("ABCD x EFGH\nAB v CD", "line 1");
  expect_understood({"my plan / final\nA v B", "MY PLAN\nA v B"}, "1 v 2");
  expect_refused("1 2 : 3 4 : 5 6", "line 1");
  expect_refused("", "no weighing was found");
  EXPECT_THAT(formats::read_typed("Mine\n1 v 2", {.coins = 3}).notes,
              ::testing::ElementsAre("Line 1 is read as a title: 'Mine'"));
}

TEST(Reader, TakesOutcomesInWords) {
  for (const std::string words :
       {"<", "left lighter:", "Right heavier ->", "if the left pan goes up, then",
        "Heavy on right:", "L < R:", "right > left", "(<)", "1.1 left lighter:",
        "Case 1: left lighter. Weighing 2:", "< =>", "left is lighter than right:"}) {
    EXPECT_EQ(understood("1 v 2\n  " + words + " 3 v 4"), "1 v 2/  < 3 v 4") << words;
  }
  expect_understood({"1 v 2\n  balanced\n    3 v 4", "1 v 2\n\u2514\u2500 Equal: 3 v 4",
                     "1 v 2\nIf they balance: weigh 3 against 4"},
                    "1 v 2/  = 3 v 4");
}

TEST(Reader, RefusesOutcomesWithTwoReadings) {
  expect_refused("1 v 2\n  left: 1 light",
                 "line 2: 'left' may mean the heavier or the lighter pan");
  expect_refused("1 v 2\n  tips right 1 light", "line 2");
  expect_refused("1 v 2\n  heavier: 1 v 3", "line 2: 'heavier' may mean either pan");
  expect_refused("1 v 2\n  Then (left is low): 1 v 3", "line 2");
}

TEST(Reader, ReadsADashOnlyWhenOneReadingFits) {
  expect_refused("Plan\n3-5 v 6-8", "line 2: '3-5' may be a range or a pair");
  expect_refused("1-3 v 4 5 6\n1-3 v 4 5", "line 1");
  expect_understood({"1-3 v 4 5 6", "1..3 v 4 to 6", "1-2-3 v 4-5-6", "A\u2013C v DEF"},
                    "1 2 3 v 4 5 6");
  expect_understood({"1-3 v 4 5", "3-1 v 5-4"}, "1 3 v 4 5");
  expect_understood({"1-3 v 4-6\n1-3 v 4 5 6"}, "1 2 3 v 4 5 6/1 2 3 v 4 5 6");
  EXPECT_EQ(plain(formats::read_typed("3-5 v 6-8", {.coins = 9}, formats::Dashes::pair)),
            "3 5 v 6 8");
  expect_refused("3..1 v 4..6", "line 1: the range '3..1' runs backwards");
}

TEST(Reader, NumbersLetters) {
  EXPECT_THAT(judged("MADO v LIKE\nMETO v FIND\nFAKE v COIN", {.coins = 12}),
              HasSubstr("is valid"));
  expect_understood({"U V v A B", "UV vs AB"}, "21 22 v 1 2", {.coins = 26});
  expect_refused("1 v 2\nA v B", "line 2");
}

TEST(Reader, TakesEverySpellingOfALeaf) {
  for (const std::string leaf : {"3 light", "coin 3 is lighter.", "3L", "3-", "light: 3",
                                 "3 is the light fake", "Answer: 3 (light)"}) {
    EXPECT_EQ(understood("1 v 2\n  = " + leaf), "1 v 2/  = 3 light") << leaf;
  }
  expect_understood({"1 v 2\n > 1 3 heavy, 2 light", "1 v 2\n > heavy 1 3 light 2"},
                    "1 v 2/  > 1 3 heavy, 2 light",
                    {.coins = 4, .fakes = {3, 3}, .kind = Kind::mixed});
  expect_understood({"1 v 2\n = 2 fakes", "1 v 2\n = 2"}, "1 v 2/  = 2 fakes",
                    {.coins = 4, .goal = Goal::count});
  expect_understood({"1 v 2\n = 3 heavy or light", "1 v 2\n = 3."}, "1 v 2/  = 3 fake");
  expect_understood({"A v B\n = C is light"}, "1 v 2/  = 3 light");
  expect_refused("1 v 2\n = 3 heavy or 4 light", "line 2");
}

TEST(Reader, RefusesTreesOfUnclearShape) {
  expect_refused("1 v 2\n  < 1 v 3\n    < 1 light\n    < 3 light", "line 4: '<' is no new outcome");
  expect_refused("1 v 2\n  < 1 light\n    = 2 light", "line 3: '=' is under an answer");
  expect_refused("1 v 2\n  < 1 v 3\n    4 v 5", "line 3");
  expect_refused("1 v 2\n    < 1 v 3\n\t= 1 light", "line 3: tabs and spaces");
  expect_refused("< 1 v 2", "line 1");
}

TEST(Reader, TakesGridsEitherWayRound) {
  expect_understood(
      {"coin,a,b\n1,L,\n2,R,L\n3,,R\n4,,", "L;-\nR;L\n-;R\n-;-", "L\tR\t\t\n\tl\tr\t",
       "My plan;;;;\n;;;;\n;1;2;3;4\n1;L;R;;\n2;;L;R;", ",A,B,C,D\nfirst,left,right\nsecond,,L,R",
       ",,,\n,\"Coin\",\"W1\",\"W2\"\n,3,,R\n,2,R,L\n,1,L,\n,,,"},
      "1 v 2/2 v 3", {.coins = 4});
  expect_understood({"note,coin,a,b,etc\n\"two\nlines\",1,L,,x\nworn,2,R,L,y\n,3,,R,z"},
                    "1 v 2/2 v 3", {.coins = 3});
  expect_refused("coin,a,b\n1,L,R\n2,R,\n3,#N/A,L", "line 4");
  expect_refused("1,L,R\n2,R,X\n3,R,L", "line 2: 'X' is not L, R or a blank");
  expect_refused("1,L,R\n2,R,\n2,,L", "line 3: '2' comes twice");
  EXPECT_THAT(understood("L,R,-\nL,R,-\nR,-,L", {.coins = 3}), HasSubstr("1 v 2/1 v 2/3 v 1"));
}

TEST(Reader, TakesSentences) {
  const std::string tree =
      "1 v 2/  < 1 fake/  = 3 v 4/    < 3 fake/    = 5 fake/    > 4 fake/  > 2 fake";
  const Rules five{.coins = 5, .kind = Kind::light};
  expect_understood(
      {"Weigh 1 against 2. The lighter is the fake. If not, weigh 3 against 4, and it is the "
       "lighter, or 5 if they balance.",
       "Step 1. Compare 1 with 2. If they match, go to step 2. If 1 rises, 1. If 2 rises, 2.\nStep "
       "2. Compare 3 and 4. If 3 < 4, 3. If 3 > 4, 4; otherwise 5.",
       "I put coin 1 on the left and coin 2 on the right, and the one that goes\nup is the fake. "
       "If they are level then I try coin 3 against coin\n4. The one that goes up is the fake, and "
       "a tie means 5."},
      tree, five);
  expect_understood(
      {"| weighing | left up | level | right up |\n|-|-|-|-|\n| 1 v 2 | 1 | 3 v 4 (< 3, = 5, > 4) "
       "| 2 |",
       "# Mine\n## Weighing 1: 1 v 2\n## Case A: left lighter\n1 is fake\n## Case B: right "
       "lighter\n2 is fake\n## Case C: level\n3 v 4\n- 3 lighter: 3\n- 4 lighter: 4\n- level: 5"},
      tree, five);
  expect_understood({"Group A: 1, 2\nGroup B: 3, 4\nWeigh group A against group B.",
                     "Weigh A (1, 2) against B (3, 4)", "AB-CD", "AB CD"},
                    "1 2 v 3 4");
  expect_understood(
      {"1 v 2\nIf they balance, weigh 3 against a good coin.\nIf it is heavier, 3 is heavy."},
      "1 v 2/  = 3 v 1/    > 3 heavy", {.coins = 3});
  expect_understood({"1 v 2\n  not balanced: 1 v 3"}, "1 v 2/  < 1 v 3/  > 1 v 3");
}

TEST(Reader, MirrorsABranchThatIsCalledSymmetric) {
  const std::string start =
      "1 v 2\nIf the left is heavier, weigh 1 against 3. If they balance, 2 is light.\n";
  expect_understood(
      {start + "The other case is symmetric.", start + "If the right is heavier, likewise."},
      "1 v 2/  < 2 v 3/    = 1 light/  > 1 v 3/    = 2 light", {.coins = 3});
  EXPECT_THAT(understood("1 2 v 3 4\n > 1 2 3 v 5 6 7\n  > 1 v 2\n  < symmetric", {.coins = 7}),
              HasSubstr("not mirror images"));
}

TEST(Reader, RefusesWhereTwoReadingsGiveDifferentVerdicts) {
  const std::string grid =
      "1 1 1 1 2 2 2 2 0 0 0 0\n1 1 1 2 1 0 0 0 2 2 2 0\n1 2 0 0 2 1 2 0 1 2 0 1\n";
  EXPECT_THAT(understood(grid), ::testing::AllOf(HasSubstr("two readings"), HasSubstr("0 for off"),
                                                 HasSubstr("1 for off")));
  EXPECT_THAT(judged("0 = off\n" + grid, {.coins = 12}), HasSubstr("is valid"));
}

TEST(Reader, BlamesNobodyForWhatItCannotRead) {
  expect_refused("1 2 3 v 4 5 6\nIf they balance, weigh the next three against each other.",
                 "line 2");
  expect_refused("1 v 2\nIf the first one wins, 1 is heavy.\nIf they balance, 3.", "line 2");
  expect_refused("1 v 2\n < Nummer zwei", "line 2");
  expect_refused("Erste: 1 2 gegen 3 4\n1 v 2", "line 1");
}

TEST(Reader, EndsAnEmptyBranchWithItsIndentation) {
  expect_understood({"1 v 2\n  < 3 v 4\n    > ...\n  > 5 v 6"},
                    "1 v 2/  < 3 v 4/    > .../  > 5 v 6");
}

TEST(Reader, TakesOutcomesInHeadings) {
  for (const std::string mark : {"#", "##", "###"}) {
    expect_understood({fmt::format("1 2 v 3 4\n{0} Case X: left pan heavier\n1 v 2\n"
                                   "{0} Case Y: right pan heavier\n3 v 4",
                                   mark)},
                      "1 2 v 3 4/  < 3 v 4/  > 1 v 2");
  }
  expect_understood({"# 5 v 6\n1 v 2\n# Now go on.\n3 v 4\n# If they balance, stop."},
                    "1 v 2/3 v 4");
  expect_refused("# 5 v 6\n1 v 2\n# If they balance, go on.\n3 v 4", "comments or headings");
  expect_understood({"1 v 2\n## Left heavier: 2 is heavy"}, "1 v 2/  > 2 heavy");
}

TEST(Reader, WeighsNothingThatTheWriterDoesNot) {
  expect_refused("Homework 3/4\n1 v 2", "line 1");
  expect_refused("1 v 2\nThis takes 2 weighings vs 3 for halving.", "line 2");
  expect_refused("coin,one,two\n#REF!,L,L\n2,R,\n3,,R", "'#REF!' is not a coin");
  expect_refused("I first tried 1 v 2, which did not work.\n3 v 4", "line 1");
  expect_refused("3 v 4\nDo not weigh 1 v 2", "line 2");
  expect_refused("123-456\n147-258", "put spaces between them");
  expect_refused(R"({"left": [[1,4],[1,2]], "right": [[2,5],[7,8]]})", "does not read as two");
  EXPECT_THAT(understood("1 v 2\n < 1 light\n > not symmetric"),
              ::testing::Not(HasSubstr("2 light")));
}

TEST(Reader, ChecksAnswersInWords) {
  const Rules four{.coins = 4, .kind = Kind::light};
  const std::string plan =
      "1 v 2\n1 v 3\nIf the first weighing balances and the second weighing balances, ";
  EXPECT_THAT(judged(plan + "1 is the fake.", four), HasSubstr("is wrong"));
  EXPECT_THAT(judged(plan + "4 is the fake.", four), HasSubstr("is valid"));
  for (const std::string unread :
       {"1 v 2\n1 v 3\nIf both weighings balance, 1 is the fake.",
        "1 v 2\n < 1 is light, not heavy", "1 v 2\nIf 1 is heavier, coin two is the fake."})
    EXPECT_THAT(understood(unread, four), ::testing::StartsWith("refused")) << unread;
  EXPECT_THAT(judged("1 v 2 (< 1, > 2, = 0)", {.coins = 3, .kind = Kind::light}),
              HasSubstr("is valid"));
}

TEST(Reader, TakesGridsOfDigitsWithLabels) {
  for (const char* grid : {"0 = off\nCoin 1: 11\nCoin 2: 20\nCoin 3: 02", "[[1,-1,0],[1,0,-1]]"})
    EXPECT_THAT(judged(grid, {.coins = 3}), HasSubstr("is valid")) << grid;
  EXPECT_THAT(judged("0 = off\n   1 2 3 4 5 6 7 8 9 10 11 12\nW1 1 1 1 1 2 2 2 2 0 0 0 0\n"
                     "W2 1 1 1 2 1 0 0 0 2 2 2 0\nW3 1 2 0 0 2 1 2 0 1 2 0 1",
                     {.coins = 12}),
              HasSubstr("is valid"));
}

TEST(Reader, TakesEachSampleOfTheManual) {
  std::istringstream page(read_file(ASSAY_SOURCE_DIR "/docs/verify.md"));
  std::string line;
  while (std::getline(page, line) && !line.starts_with("| Shape")) continue;
  int samples = 0;
  for (std::getline(page, line); std::getline(page, line) && !line.empty(); ++samples) {
    std::string text = line.substr(line.find('`') + 1, line.rfind('`') - line.find('`') - 1);
    for (std::size_t at = 0; (at = text.find("⏎")) != std::string::npos;) text.replace(at, 3, "\n");
    EXPECT_THAT(judged(text, {.coins = 3, .kind = Kind::light}), HasSubstr("is valid")) << text;
    EXPECT_THAT(formats::read_typed(text, {.coins = 3, .kind = Kind::light}).notes,
                ::testing::Not(::testing::Contains(HasSubstr("remark"))))
        << text;
  }
  EXPECT_EQ(samples, 18);
}

TEST(Reader, RefusesWhatIsTooDeep) {
  std::string plan;
  std::string tree = "1 v 2\n";
  for (int depth = 1; depth <= kMaxBudget + 1; ++depth) {
    plan += "1 v 2\n";
    tree += std::string(depth, ' ') + "= 1 v 2\n";
  }
  expect_refused(plan, "line 201: a plan has at most 200 weighings");
  expect_refused(tree, "at most 200 weighings deep");
  expect_refused("1 v 2\n1 v 99999999999999999999", "line 2");
  expect_refused("1 v 2\n" + std::string(100'000, '('), "line 2: it has too many words");
}

}  // namespace
}  // namespace assay::testing
