// Where the program does something else than may have been meant, it says so.
#include <fmt/format.h>

#include <map>

#include "tests/cli/checks.hpp"

namespace assay::testing {
namespace {

void expect_note(const std::string& command, const std::string& note, int status = 0) {
  const Ran ran = run(command);
  EXPECT_EQ(ran.status, status) << command << '\n' << ran;
  EXPECT_THAT(ran.err, HasSubstr(note)) << command;
}

TEST(Notes, OnOptionsThatMayBeSlips) {
  expect_note("assay table --coins 3,4,9 --format bfile", "no line for 5");
  expect_note("assay capacity --reference 1 --after '1 = 2' --weighings 1", "taken as a suspect");
  expect_note("assay solve --coins 5 --fakes N/0", "in 'N/0', k", 2);
  expect_note("assay table --coins 1999..2001 --fakes 0..N --kind light", "with N = 2001", 2);
  expect_note("assay table --coins 9,840 --weighings 1", "'9,840' is read as a list of 2");
  expect_note("assay table --coins 1..2,500 --weighings 1", "is read as a list");
  output_of("assay table --coins 12,39,120 --weighings 1");
}

TEST(Refusals, AQuestionThatTheDefaultsAnswer) {
  for (const std::string goal : {"detect", "count", "exactly:2"}) {
    for (const std::string command : {"solve", "table", "explain", "capacity --weighings 1"})
      expect_refusal(fmt::format("assay {} --coins 5 --goal {}", command, goal),
                     "such as --fakes 0..1");
    output_of("assay solve --coins 5 --fakes 1 --goal " + goal);
  }
}

TEST(Refusals, AShardMeetsNoExpectation) {
  for (const std::string verdict : {"feasible", "impossible"}) {
    expect_note("assay solve --coins 13 --weighings 3 --store s --shard 1/2 --expect " + verdict,
                "a shard gives no verdict", 3);
  }
}

TEST(Wording, BlamesTheGoalThatACaseCannotMeet) {
  for (const auto& [rules, cause] : std::map<std::string, std::string>{
           {"--fakes 3 --goal genuine:10", "there are only 8 genuine suspects, so 10 cannot be"},
           {"--fakes 0..3 --goal genuine:9", "there may be only 8 genuine suspects"},
           {"--fakes 1 --goal fake:2", "there is only 1 fake, so 2 cannot be named"},
           {"--goal equal:6", "two piles of 6 take more suspects than there are"},
           {"--fakes 0..1 --goal unequal", "some case has no right answer"},
           {"--fakes 0..11", "there are cases that no weighing tells apart"}}) {
    EXPECT_THAT(output_of("assay solve --coins 11 --kind light " + rules), HasSubstr(cause));
  }
}

TEST(Notes, OnCapacities) {
  expect_note("assay capacity --weighings 3 --coins 20..30 | grep 'none found in 20..30'",
              "fewer coins were not tried");
  EXPECT_THAT(run("assay capacity --weighings 3 --coins 20..30").out, Not(HasSubstr("0..13")));
  const std::string with_a_gap = "assay capacity --fakes 0..1 --kind light --fixed --weighings 2";
  EXPECT_THAT(run(with_a_gap).out, HasSubstr("Fewer coins than the most need not be feasible"));
}

TEST(Notes, ATableWithoutACellIsBadInput) {
  const std::string table = "assay table --coins 4..6 --after '3 > 4' --after '3 = 4' ";
  for (const char* more : {"--weighings 2", "--format csv", "--weighings 2 --shard 2/5"})
    expect_refusal(table + more, "no case in any cell");
  output_of("assay table --coins 4 --weighings 2 --shard 2/5");
  expect_note("assay table --coins 1..6 --fakes 3 --weighings 2 --format csv",
              "2 cells are left out");
}

TEST(Pictures, ShowGapsAndTheAverage) {
  for (const std::string format : {"svg", "dot", "latex", "html"}) {
    const Ran ran =
        run("assay verify --coins 4 --kind light - -o p --format " + format + "; echo $?; cat p",
            "1 v 2\n < 1 light\n > 2 light\n");
    EXPECT_THAT(ran.out, ::testing::StartsWith("1\n"));
    EXPECT_THAT(ran.out,
                HasSubstr(format == "html" ? "a gap here, with 2 cases" : "missing: 2 cases"));
    EXPECT_THAT(output_of("assay solve --coins 13 --minimise average --format " + format),
                HasSubstr("80/26"));
  }
  expect_note("printf '1 v 2\\n < 2 light' | assay verify --coins 3 --kind light - -o p.html",
              "nothing was written", 1);
}

TEST(Wording, SaysWhatTheBudgetIs) {
  const std::string after = " --coins 12 --after '1..4 < 5..8' ";
  EXPECT_THAT(output_of("assay solve" + after), HasSubstr("Feasible in 2 more weighings"));
  EXPECT_THAT(output_of("assay explain --weighings 1" + after),
              HasSubstr("Impossible in 1 more weighing."));
  EXPECT_THAT(output_of("assay solve" + after + "| assay verify -" + after),
              HasSubstr("within 2 more weighings"));
  const std::string json = "assay solve --coins 12 --format json --no-strategy";
  EXPECT_THAT(output_of(json), HasSubstr(R"("budget": "least")"));
  EXPECT_THAT(output_of(json + " --method rotation"), HasSubstr(R"("budget": "used")"));
  EXPECT_THAT(output_of(json + " --weighings 3"), Not(HasSubstr("budget")));
}

TEST(Wording, SaysTheRulesBackWithoutContradiction) {
  EXPECT_THAT(output_of("assay solve --coins 1"),
              HasSubstr("The only suspect is fake, either heavy or light."));
  EXPECT_THAT(output_of("assay solve --group 3:1:either --group 1:0..1:either --kind light"),
              Not(HasSubstr("heavy or light")));
  EXPECT_THAT(output_of("assay solve --help | xargs -d '\\n' | tr -s ' '"),
              HasSubstr("A small puzzle takes none"));
}

TEST(Notes, AnAverageNamesTheLimitOnWeighingsUnlessItCannotMatter) {
  const std::string solve = "assay solve --kind light --minimise average --no-strategy ";
  EXPECT_THAT(output_of(solve + "--coins 202 --pan-limit 10"),
              HasSubstr("The least mean within 200 weighings is"));
  for (const std::string rules : {"--coins 201 --pan-limit 10", "--coins 729"})
    EXPECT_THAT(output_of(solve + rules), HasSubstr("The least mean is"));
}

}  // namespace
}  // namespace assay::testing
