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
};

TEST(Verify, AnswersEveryRowOfTheExpectedTable) {
  std::ifstream table(kStrategies + "expected.tsv");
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
  EXPECT_EQ(rows, 16);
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
  EXPECT_THAT(run("echo '123 v 456' | assay verify --coins 9 -").out, HasSubstr("put spaces"));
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
