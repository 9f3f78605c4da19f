// The verify command, run as a user runs it.
#include <fmt/format.h>

#include <fstream>
#include <map>

#include "tests/presentation/drafts.hpp"
#include "tests/support/run.hpp"

namespace assay::testing {
namespace {

using ::testing::HasSubstr;

// What expected.tsv asks of a message, in the words of the program.
const std::map<std::string, std::vector<std::string>> kExpectedWords{
    {"valid", {"is valid"}},
    {"after < < >, coin 7 is heavy but line 21 says 1 light; likewise line 22",
     {"2 faults", "after < < >, coin 7 is heavy, but line 21 says 1 light",
      "after < < <, coin 1 is light, but line 22 says 7 heavy"}},
    {"incomplete, not wrong: the branch < of line 1 is missing",
     {"is incomplete", "the branch < of line 1 is missing", "can be completed, starting with"}},
    {"valid, with A..L read as 1..12", {"is valid", "A..L are read as 1..12"}},
    {"two cases that give the same outcomes, such as 1 4 5 and 3 5 6", {"heavy both give"}},
    {"line 2: \"left\" may mean the heavier or the lighter pan; write < or >",
     {"line 2: 'left' may mean the heavier or the lighter pan; write < or >"}},
    {"after < >, coin 3 is heavy but the text says 5; after < <, the reverse",
     {"2 faults", " 3 is heavy, but line", "says 5 heavy", "says 3 heavy"}},
    {"valid in 2", {"within 2 weighings"}},
    {"valid in 2, with the branch that \"symmetric\" was taken to mean",
     {"the coins of the two pans exchanged", "  > 4 v 5"}},
    {"valid in 2, saying which digit it took for left, right and off",
     {"1 is for the left pan, 2 for the right, 0 for off"}},
    {"valid in 2, saying that it cut each list in half", {"cut in half"}},
    {"valid; \"(first)\" is a remark, not five coins", {"A B C D v E F G H  # line 1"}},
    {"valid in 2, saying that it left out the column Remarks", {"'Remarks' is left out"}},
    {"it found no weighing, reads words only in English, and shows the form to retype it in",
     {"no weighing was found", "only in English", "like 1 2 v 3 4"}},
    {"valid in 2; the first line is a weighing, not a title", {"a b c v d e f"}},
    {"valid in 2, saying that the coins are numbered from 0", {"numbered from 0", "0 1 2 v 3 4 5"}},
    {"valid in 2; the brackets are remarks, not coins", {"'[1, 1, 1]'"}},
};

// Returns how many they are.
int expect_every_row(const std::string& name) {
  std::ifstream table(kStrategies + name);
  std::array<std::string, 4> row;
  std::getline(table, row[0]);
  int rows = 0;
  for (auto& [file, options, status, says] = row;
       std::getline(table, file, '\t') && std::getline(table, options, '\t') &&
       std::getline(table, status, '\t') && std::getline(table, says);
       ++rows) {
    const Ran ran = run(fmt::format("assay verify {} '{}{}'", options, kStrategies, file));
    EXPECT_EQ(ran.status, std::stoi(status)) << file << ' ' << options << '\n' << ran;
    for (const std::string& words :
         kExpectedWords.contains(says) ? kExpectedWords.at(says) : std::vector{says}) {
      EXPECT_THAT(ran.out + ran.err, HasSubstr(words)) << file;
    }
  }
  return rows;
}

TEST(Verify, AnswersEveryRowOfTheTables) {
  EXPECT_EQ(expect_every_row("expected.tsv"), 16);
  EXPECT_EQ(expect_every_row("pasted.tsv"), 19);
}

TEST(Verify, NamesTheWeighingThatLosesThePuzzle) {
  for (const std::string budget : {"", "--weighings 3"}) {
    EXPECT_THAT(
        run("assay verify --coins 12 - " + budget, "1..6 v 7..12\n < 1..3 v 4..6").out,
        HasSubstr("lost at weighing 1, on line 1: after <, 6 v 6 leaves 12 cases for 9 outcomes"));
  }
  EXPECT_THAT(
      run("assay verify --coins 12 --weighings 3 -", "1..4 v 5..8\n = 9 10 v 11 12\n  < 9 v 10")
          .out,
      HasSubstr("lost at weighing 2, on line 2: after = <, 2 v 2 leaves 4 cases for 3 outcomes"));
  EXPECT_THAT(run("assay verify --coins 13 --weighings 3 -", "1..4 v 5..8").out,
              HasSubstr("Nothing solves this puzzle in 3"));
}

TEST(Verify, CallsAGoodStartIncomplete) {
  for (const std::string budget : {"", "--weighings 3"}) {
    const Ran ran = run("assay verify --coins 12 - " + budget, "1 2 3 4 v 5 6 7 8");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.out, ::testing::AllOf(HasSubstr("is incomplete"),
                                          HasSubstr("It can be completed, starting with 9"),
                                          ::testing::Not(HasSubstr("lost"))));
  }
  EXPECT_THAT(run("assay verify --coins 12 --weighings 3 -", "1..6 v 7..12").out,
              HasSubstr("is wrong"));
}

TEST(Verify, SaysWhenFewerWeighingsWouldDo) {
  const Ran ran = run("assay verify --coins 3 --kind light -", "1 v 2\n1 v 3\n2 v 3");
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, ::testing::AllOf(HasSubstr("the least is 1 weighing"),
                                        HasSubstr("< is left lighter")));
  EXPECT_THAT(run("assay verify --coins 3 --kind light -", "1 v 2").out,
              ::testing::Not(HasSubstr("least")));
}

TEST(Verify, GivesALineForEachOfManyFiles) {
  const TempFolder folder;
  folder.write("ann", "A v B");
  folder.write("ben", "A v B\nIf A goes up, B is the fake.");
  folder.write("cy", "no idea");
  const std::string verify = "assay verify --coins 3 --kind light ";
  const Ran ran = folder.run(verify + "ann cy ben absent");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.out,
              ::testing::MatchesRegex("ann: valid in 1 weighing\ncy: not read [^\n]*\nben: wrong "
                                      ".after <, coin A is light[^\n]*\nabsent: not read[^\n]*\n"));
  EXPECT_EQ(folder.run(verify + "ann ben").status, 1);
  EXPECT_EQ(folder.run(verify + "ann ann").status, 0);
}

TEST(Verify, SpeaksInTheWritersNamesAndWords) {
  EXPECT_THAT(run("assay verify --coins 3 --kind light -",
                  "Weigh ball a against ball b.\nIf they balance, ball a is light.")
                  .out,
              ::testing::AllOf(HasSubstr("ball c is light, but line 2 says a light"),
                               HasSubstr("Line 2 reads: If they balance, ball a is light.")));
  EXPECT_THAT(run("assay verify --coins 3 --kind light -", "0 v 1\n = 1").out,
              HasSubstr("coin 2 is light, but line 2 says 1"));
}

TEST(Letters, NameTheCoinsInRecordsAndInEveryOutput) {
  const std::string solve = "assay solve --coins 12 --after ";
  EXPECT_EQ(run(solve + "'ABCD < e..h'").out, run(solve + "'1..4 < 5..8'").out);
  for (const std::string format : {"text", "svg", "dot", "latex", "html"}) {
    EXPECT_THAT(run("assay solve --coins 12 --letters --format " + format).out,
                HasSubstr(format == "html" ? "Coin L is heavy" : "L heavy"));
  }
  EXPECT_THAT(run("assay solve --coins 3 --letters --format json").out,
              HasSubstr(R"("names": ["A","B","C"])"));
  EXPECT_THAT(run("assay explain --coins 12 --letters").out, HasSubstr("A B C D v E F G H"));
  EXPECT_THAT(run("assay play --coins 3 --kind light --letters", "=").out,
              HasSubstr("coin C is light"));
  for (const std::string rules :
       {"--coins 26", "--coins 12 --fixed", "--coins 22 --fakes 2 --kind light",
        "--coins 9 --goal genuine:3"}) {
    EXPECT_EQ(run(fmt::format("assay solve --letters {0} | assay verify {0} -", rules)).status, 0)
        << rules;
  }
  EXPECT_THAT(run("assay solve --coins 27 --letters").err, HasSubstr("at most 26"));
}

TEST(Verify, ReadsBackWhatSolveWrites) {
  for (const std::string rules :
       {"--coins 12", "--coins 363", "--coins 1 --kind light", "--coins 39 --fixed",
        "--coins 22 --fakes 2 --kind light", "--coins 4 --lies 1 --fixed",
        "--coins 100 --goal direction", "--coins 12 --after '1 2 3 4 < 5 6 7 8'",
        "--coins 6 --fakes 0..2 --kind light --goal count"}) {
    const Ran ran =
        run(fmt::format("set -eo pipefail; assay solve {0} | assay verify {0} -;"
                        "assay solve {0} --format json | assay verify -",
                        rules));
    EXPECT_EQ(ran.status, 0) << rules << '\n' << ran;
  }
}

TEST(Verify, FindsFaultsInJson) {
  const auto verify = [](const std::string& balanced) {
    return run("assay verify -",
               R"({"puzzle": {"coins": 3, "kind": "light"}, "strategy": {"left": [1], "right": [2],
      "left_lighter": {"answer": {"heavy": [], "light": [1]}}, "left_heavier": {"answer": {"light": [2]}},
      "balanced": )" +
                   balanced + "}}");
  };
  EXPECT_EQ(verify(R"({"answer": {"heavy": [], "light": [3]}})").status, 0);
  EXPECT_THAT(verify(R"({"answer": {"light": [2]}})").out, HasSubstr("but line 3 says 2 light"));
  EXPECT_THAT(verify(R"({"answer": {"count": 1}})").out, HasSubstr("not what the goal asks"));
  EXPECT_THAT(verify("null").out, HasSubstr("the branch = of line 1 is missing"));
  for (const std::string broken :
       {"7", "{}", "{", R"({"answer": {"light": [-3]}})", R"({"anwser": 1})",
        R"({"answer": {"light": [3.5]}})", R"(null, "balanced": null)"}) {
    const Ran ran = verify(broken);
    EXPECT_EQ(ran.status, 2) << broken;
    EXPECT_THAT(ran.err, HasSubstr("line 3")) << broken;
  }
}

TEST(Verify, ReadsADirectionThatNeedsNoWeighing) {
  const Ran ran =
      run("echo 'answer: light' | assay verify --coins 4 --kind light --goal direction -");
  EXPECT_EQ(ran.status, 0) << ran;
}

TEST(Verify, SuggestsSpacesBetweenDigits) {
  EXPECT_THAT(run("echo '123 v 456' | assay verify --coins 9 -").err, HasSubstr("put spaces"));
}

TEST(Verify, ReadsUtf16) {
  const Ran ran =
      run("iconv -t UTF-16 '" + kStrategies + "twelve-tree.txt' | assay verify --coins 12 -");
  EXPECT_EQ(ran.status, 0) << ran;
}

TEST(Verify, RefusesEndlessOrUnreadableInput) {
  for (const auto& [command, cause] : std::map<std::string, std::string>{
           {"yes '1 v 2' | assay verify --coins 3 -", "at most 4 MiB"},
           {"(echo '{\"a\":'; yes '[') | assay verify -", "at most 32 MiB"},
           {"(echo '{\"a\":'; yes '[' | head -999) | assay verify -", "deep"},
           {"assay verify --coins 3 absent.txt", "absent.txt"},
           {"assay verify --coins 3 .", "directory"},
           {"printf 'PK\\0' | assay verify --coins 3 -", "not a text file"}}) {
    const Ran ran = run(command);
    EXPECT_EQ(ran.status, 2) << command;
    EXPECT_THAT(ran.err, HasSubstr(cause)) << command;
  }
}

}  // namespace
}  // namespace assay::testing
