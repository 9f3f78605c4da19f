#include <fmt/format.h>

#include "tests/cli/checks.hpp"
#include "tests/support/tables.hpp"

namespace assay::testing {
namespace {

const std::string kBags = " --coins 3 --kind light --scale spring --bags 2 ";

TEST(Scales, AgreeWithTheTableOfAnotherSolver) {
  const auto rows = rows_of_table("scales.tsv");
  ASSERT_EQ(rows.size(), 140);
  const TempFolder folder;
  for (const auto& row : rows) {
    const std::string claim =
        output_of("assay solve --certificate p.jsonl --no-strategy >/dev/null " + row[0] +
                      " && assay-check p.jsonl",
                  folder);
    EXPECT_THAT(claim,
                ::testing::ContainsRegex(row[1] == "never" ? ", no .* in any number of"
                                                           : ", a .* in " + row[1] +
                                                                 " [a-z]*, and none does in fewer"))
        << row[0];
  }
}

TEST(Scales, CapacitiesAreThePublishedOnes) {
  for (const auto& [options, values] :
       {std::pair("--scale spring --fakes 2 --weighings 2..7", "2 3\n3 5\n4 8\n5 13\n6 22\n7 38\n"),
        {"--scale detector --fakes 2 --weighings 7..8", "7 15\n8 22\n"},
        {"--scale detector --fakes 2 --fixed --weighings 5..7", "5 6\n6 8\n7 10\n"},
        {"--scales 2 --weighings 4..5", "4 625\n5 3125\n"}})
    EXPECT_THAT(output_of(fmt::format("assay capacity --kind light --format bfile {}", options)),
                ::testing::EndsWith(values));
}

// Each is past the reach of the oracle, and the plain search takes it too.
TEST(Scales, EachIdeaFiresAndChangesNoVerdict) {
  const TempFolder folder;
  for (const auto& [idea, options] :
       {std::pair("fans", "--scale spring --fakes 2 --kind light --coins 23 --weighings 6"),
        {"menus", "--scale spring --fakes 2 --kind light --coins 39 --weighings 7"},
        {"embedding", "--scale spring --fakes 2 --kind light --coins 23 --weighings 6"},
        {"words", "--scale detector --fakes 2 --kind light --coins 7 --weighings 5 --fixed"},
        {"cores", "--weights 1..6 --shuffled --truth 'as listed' --pan-limit 2 --weighings 2"}}) {
    const std::string solve =
        fmt::format("assay solve {} --expect impossible --certificate ", options);
    output_of(fmt::format("{0}a.jsonl && {0}b.jsonl --without {1} && assay-check a.jsonl b.jsonl",
                          solve, idea),
              folder);
    EXPECT_NE(folder.read("a.jsonl"), folder.read("b.jsonl")) << idea;
  }
}

TEST(Scales, ClassicsAreCertifiedAtTheirUsualSizes) {
  for (const auto& [options, least] : {std::pair("--coins 1000 --scale detector --fixed", 10),
                                       {"--coins 300 --scale spring --bags 299", 1},
                                       {"--coins 10 --fakes 0..N --scale spring --bags 512", 1},
                                       {"--coins 70 --fakes 0..N --scale detector", 70}})
    EXPECT_THAT(
        output_of(fmt::format(
            "assay solve --kind heavy --no-strategy --certificate p {} >/dev/null && assay-check p",
            options)),
        ::testing::ContainsRegex(fmt::format(" in {} weighings?, and none does in fewer", least)));
}

TEST(Scales, WorkInEveryCommandAndFormat) {
  const TempFolder folder;
  for (const std::string& rules :
       {kBags, kBags + "--fixed ", kBags + "--truth '2 light' ",
        std::string(" --coins 6 --scales 2 --lies 1 --kind light "),
        std::string(" --weights 1..3 --shuffled --goal rank:2 "),
        std::string(
            R"( --coins 2 --case '1 light = </script>\input "a": b' --case '2 light = x_1' )")}) {
    SCOPED_TRACE(rules);
    for (const char* format : {"text", "json"})
      EXPECT_THAT(
          output_of(fmt::format("assay solve{0}--format {1} | assay verify{0}-", rules, format)),
          HasSubstr("is valid"));
    const std::string json = output_of(
        "assay solve" + rules + "--format json --certificate p.jsonl | tee r.json", folder);
    for (const char* file : {"r.json", "p.jsonl"})
      EXPECT_EQ(
          output_of(
              fmt::format("assay-check {0} >/dev/null && assay solve --puzzle {0} --format json",
                          file),
              folder),
          json);
    output_of("assay explain" + rules);
    output_of("assay solve" + rules +
              "--format svg | python3 -c 'import sys, xml.dom.minidom as x; x.parse(sys.stdin)'");
    output_of("assay solve" + rules + "--format dot | dot -Tsvg");
    EXPECT_THAT(output_of("assay solve" + rules + "--format html"), Not(HasSubstr("</script>\\")));
    EXPECT_THAT(output_of("assay solve" + rules + "--format latex | grep -v '^%'"),
                Not(HasSubstr("\\input")));
  }
  EXPECT_THAT(run("assay play" + kBags, "-2\n").out, HasSubstr("Answer: 2 light"));
  const std::string table =
      "assay table --coins 2..4 --kind light --scale spring --bags 2 --format bfile --store s "
      "--certificates";
  for (int turn = 0; turn < 2; ++turn)
    EXPECT_THAT(folder.run(table).out, ::testing::EndsWith("2 1\n3 1\n4 2\n"));
  output_of("find s -name '*.jsonl' | xargs assay-check", folder);
}

TEST(Scales, VerifyNamesTheFault) {
  for (const auto& [typed, status, words] :
       {std::tuple("2x1 3\n", 0, "is valid"),
        {"1 2\n", 1, "1 2 may be light"},
        {"3x1 2\n", 1, "3 coins from bag 1"},
        {"0x2 2x1 3\n  -2: bag 1\n  -1: 3\n  0: answer 2\n", 0, "is valid"},
        {"2x1 3\n  -2: 3\n  -1: 1\n  0: 2\n", 1, "coin 3 need not be light"},
        {"2x1 3\n  2: 1 light\n  1: 3 light\n  0: 2 light\n", 1, "cannot occur"},
        {"weigh 2x1 3\n  -2: answer 1 light\n  -1: answer 2 light\n  0: answer 2 light\n", 1,
         "coin 2 need not be light"}}) {
    const Ran ran = run("assay verify -" + kBags, typed);
    EXPECT_EQ(ran.status, status) << typed << ran;
    EXPECT_THAT(ran.out, HasSubstr(words));
  }
}

TEST(Scales, WhatHasNoMeaningIsRefusedWithItsReason) {
  for (const auto& [options, cause] :
       {std::pair("--coins 4 --scale spring --ties arbitrary", "need a balance"),
        {"--coins 4 --shuffled", "need weights"},
        {"--weights 1..4 --shuffled --scale detector", "shows nothing"},
        {"--weights 1..4 --shuffled --goal rank:5", "no rank 5"},
        {"--coins 4 --goal rank:1", "needs shuffled"},
        {"--coins 4 --case '1 light = a' --case '2 light'", "give a label to each"},
        {"--coins 4 --case '1 light = a' --case '1 light = b'", "different labels"},
        {"--coins 4 --case '5 light'", "names coin 5"},
        {"--coins 4 --scale spring --after '1 2 = 3'", "no case gives"},
        {"--coins 4 --bags 2 --after '3x1 v 2 3 4 = <'", "which holds 2"},
        {"--coins 4 --case '1 2 light' --fakes 1", "take the place"},
        {"--coins 4 --scales 21", "20"}})
    expect_refusal(fmt::format("assay solve {}", options), cause);
}

TEST(Scales, AStoppedSearchGivesAnIntervalAndItsStrategy) {
  if (kSanitized) GTEST_SKIP();
  const Ran ran = run(
      "assay solve --coins 192 --fakes 2 --kind light --scale spring --time-limit 2 --format json");
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(ran.out, HasSubstr("\"best_strategy\""));
}

TEST(Scales, BagsWithTooManyWaysEndAsUnknown) {
  const Ran ran =
      run("assay solve --coins 1000000000000 --fakes 2 --kind light --goal fake --scale spring "
          "--bags 1500 --weighings 1 --time-limit 1");
  EXPECT_EQ(ran.status, 3) << ran;
}

// Its one reference would balance five coins, if it had the weight that is stated for all.
TEST(Scales, TheCheckerTakesNoWeightsForBallast) {
  const Ran ran =
      run("assay-check -",
          R"({"format":"assay-certificate","version":2,"weighings":1,"verdict":"feasible",
    "puzzle":{"coins":5,"reference":1,"fakes":[0,5],"kind":"heavy","goal":"detect","weights":["5:6"],"scale":"difference"}}
    {"won":{"classes":[5,[1,0,6,0,1]],"blocks":[[[0,0],[0,0,0,1,1],[0,0,0,1,2],[0,0,0,1,3],[0,0,0,1,4],[0,0,0,1,5]]]},
     "round":[[0,5,1],[1,1,-1]],"next":[]}
    {"start":0,"coins":[[[1,5]]]})");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out + ran.err, HasSubstr("\"classes\" has 6"));
}

TEST(Scales, TheSamplesOfVersion2StayReadable) {
  const TempFolder folder;
  output_of("cp -r '" ASSAY_SOURCE_DIR
            "/tests/data/formats/v2/scales/.' . && assay-check *.json* && for f in *.json; do "
            "assay verify $f || exit; done",
            folder);
  output_of("for f in *.json*; do assay solve --puzzle $f || exit; done", folder);
  EXPECT_THAT(folder
                  .run("assay table --coins 14 --fakes 2 --kind light --scale spring --weighings 5 "
                       "--store store --stats")
                  .err,
              HasSubstr("weighings searched: 0\n"));
}

}  // namespace
}  // namespace assay::testing
