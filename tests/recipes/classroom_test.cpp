// What a teacher does: mark many files, show a fault, and print a worksheet.
#include <gmock/gmock.h>

#include "tests/support/run.hpp"

namespace assay::testing {
namespace {

std::ptrdiff_t times_in(const std::string& text, const std::string& words) {
  std::ptrdiff_t times = 0;
  for (std::size_t at = 0; (at = text.find(words, at)) != std::string::npos; at += words.size())
    ++times;
  return times;
}

TEST(Classroom, ManyFilesGetARowEach) {
  const TempFolder folder;
  folder.write("right.txt", "1 v 2\n < 1 light\n = 3 light\n > 2 light\n");
  folder.write("=cmd, \"x\".txt", "1 v 2\n < 2 light\n = 3 light\n > 1 light\n");
  folder.write("unread.txt", "no idea\n");
  const Ran ran =
      folder.run("assay verify --coins 3 --kind light right.txt =cmd* unread.txt -o marks.csv");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(
      folder.read("marks.csv"),
      ::testing::ContainsRegex(
          "^file,verdict,weighings,faults,line,remark\nright.txt,valid,1,0,,\n"
          "\"'=cmd, \"\"x\"\".txt\",wrong,,2,2,\"after <[^\n]*\"\nunread.txt,not read,,,,.*\n$"));
  EXPECT_EQ(folder.run("assay verify --coins 3 --kind light right.txt --format csv").status, 0);
}

TEST(Classroom, AWrongTreeIsDrawnAsWrittenWithItsFaultMarked) {
  for (const auto& [options, text, mark] :
       {std::tuple("--coins 3 --kind light", "1 v 2\n < 1 light\n = 1 light\n > 2 light\n",
                   "WRONG: 1 light"),
        {"--coins 4 --kind light", "1 v 2\n < 1 light\n = 3 4 v 1\n > 2 light\n",
         "WRONG: 3, 4  v  1"},
        {"--coins 4 --kind light --weighings 1", "1 v 2\n3 v 4\n", "WRONG: 3  v  4"},
        {"--coins 2 --kind light --scale spring",
         "weigh 1\n  -1: answer 1 light\n  0: answer 1 light\n", "WRONG: the answer"},
        {"--coins 6561 --kind light",
         "S: (A 1/3, B 1/3, C rest). Weigh A v B. < or > S with lighter = C is light",
         "WRONG: 4375..6561"}}) {
    for (const std::string format : {"svg", "dot"}) {
      const Ran ran = run(std::string("assay verify - ") + options + " --format " + format, text);
      EXPECT_EQ(ran.status, 1) << ran;
      EXPECT_THAT(ran.out, ::testing::HasSubstr(mark));
      EXPECT_THAT(ran.out, ::testing::HasSubstr("#fbdad5"));
    }
  }
  const Ran one = run("assay verify - --coins 3 --kind light --format latex",
                      "1 v 2\n < 1 light\n = 1 light\n > 2 light\n");
  EXPECT_EQ(times_in(one.out, "WRONG"), 1) << one;
}

TEST(Classroom, AWorksheetHasTheShapeAndNoAnswer) {
  for (const std::string format : {"text", "svg", "dot"}) {
    const Ran ran = run("assay solve --coins 12 --blank --format " + format);
    EXPECT_EQ(times_in(ran.out, "answer ___"), 24) << ran;
    EXPECT_THAT(ran.out, ::testing::Not(::testing::ContainsRegex("[0-9] (heavy|light|v)|#dbe8fa")));
  }
  EXPECT_EQ(times_in(run("assay solve --coins 12 --fixed --blank").out, " ______________\n"), 24);
  EXPECT_THAT(run("assay solve --coins 3 | assay verify --coins 3 - --blank --format latex").out,
              ::testing::HasSubstr("answer \\_\\_"));
  EXPECT_THAT(run("assay solve --coins 12 --blank --format json").err,
              ::testing::HasSubstr("--blank makes a worksheet"));
  EXPECT_THAT(run("assay solve --coins 100000 --blank").err,
              ::testing::HasSubstr("too large for a worksheet"));
}

}  // namespace
}  // namespace assay::testing
