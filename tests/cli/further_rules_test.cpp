// The rules from --weights to --truth and the goals from fake to unequal, in each command.
#include "tests/cli/checks.hpp"
#include "tests/support/random_rules.hpp"

namespace assay::testing {
namespace {

using ::testing::AllOf;

TEST(FurtherRules, AreSaidBack) {
  for (const auto& [options, words] : std::vector<std::pair<std::string, std::string>>{
           {"--weights 1..9", "Among 9 coins"},
           {"--weights 1..9", "weigh, in order: 1 to 9."},
           {"--weights gold,silver:3,7 --reference 1", "Among 4 coins"},
           {"--weights gold,silver:3,7", "gold, silver (3 coins), 7. The weight of a metal"},
           {"--coins 4 --sizes unknown", "its own, unknown amount"},
           {"--coins 4 --uses 3", "No coin is in more than 3 weighings."},
           {"--coins 4 --ties arbitrary", "Equal loads tip either way."},
           {"--coins 4 --truth 'Coin 2 is heavy'", "knows the case (2 heavy)"},
           {"--coins 4 --fakes 2 --goal fake:2", "Name 2 suspects that must be fake."},
           {"--coins 4 --goal any", "any one suspect"},
           {"--coins 4 --goal equal:N/2", "two piles of 2 suspects each that must weigh the same"},
           {"--coins 4 --goal unequal", "equally many suspects that must differ"}}) {
    EXPECT_THAT(output_of("assay solve " + options), HasSubstr(words));
  }
}

TEST(FurtherRules, BadInputGetsItsCause) {
  for (const auto& [options, cause] : std::vector<std::pair<std::string, std::string>>{
           {"--weights 1,2,3 --coins 4", "is for 3 coins, but the puzzle has 4"},
           {"--weights 1,2,3 --coins 3 --reference 1", "and then the references"},
           {"--weights 1,1 --reference 2", "leaves no suspect"},
           {"--weights 1.5,2", "smaller unit"},
           {"--weights Gold,gold", "one metal?"},
           {"--weights gold.,tin", "neither a positive weight nor a word"},
           {"--weights 1..2000", "limit of 1000"},
           {"--weights 1000000000000000:2000", "10^18"},
           {"--weights 1..4 --after '1 < 2'", "would not balance"},
           {"--weights 1..4 --goal unequal", "weights do not combine"},
           {"--coins 5 --truth 3", "their direction"},
           {"--coins 5 --truth '1 2 light'", "it has 2 fakes, not 1"},
           {"--coins 5 --truth '7 light'", "names coin 7"},
           {"--coins 5 --truth '1 light' --kind heavy", "the kind is heavy"},
           {"--coins 5 --truth '1 light, 1 heavy'", "both heavy and light"},
           {"--group 2:1:light --group 2:0..1:heavy --truth '3 heavy'", "in group 1"},
           {"--coins 5 --truth '1 light' --after '1 > 2'", "earlier weighing 1"},
           {"--coins 5 --truth '1 light' --fixed", "a fixed plan"},
           {"--coins 5 --ties arbitrary --lies 1", "with lies"},
           {"--coins 5 --ties arbitrary --minimise average", "no average"},
           {"--coins 9 --fakes 4 --sizes unknown", "limit of 3"},
           {"--coins 4 --goal unequal:0", "less than 1"},
           {"--coins 12 --uses 2 --method rotation", "--uses"}}) {
    expect_refusal("assay solve " + options, cause);
  }
}

TEST(FurtherRules, BothCheckersReplayEveryExport) {
  std::mt19937_64 random(12);
  const TempFolder folder;
  int feasible = 0;
  for (int round = 0; round < trials(100); ++round) {
    const std::string solve =
        "assay solve --weighings 3 -o r.json " + to_options(random_further_rules(random, 4));
    output_of(solve, folder);
    if (folder.read("r.json").find("\"feasible\"") == std::string::npos) continue;
    ++feasible;
    EXPECT_EQ(folder.run("assay-check r.json && assay verify r.json").status, 0) << solve;
  }
  EXPECT_GE(feasible, trials(40));
}

// What all its outcomes say has far too many patterns, so each program must forget.
TEST(FurtherRules, AStrategyThatLeavesCoinsAsideIsExportedAndReplayed) {
  if (kSanitized) GTEST_SKIP() << "too slow";
  const TempFolder folder;
  output_of(
      "assay solve --coins 128 --fakes 64 --kind light --goal unequal:1 --weighings 7 -o r.json",
      folder);
  EXPECT_EQ(folder.run("assay-check r.json").status, 0);
  output_of(R"(sed -i '0,/"piles":\[\[[0-9]*\],\[[0-9]*/s//"piles":[[1],[2/' r.json)", folder);
  EXPECT_EQ(folder.run("assay-check r.json").status, 1);
  EXPECT_EQ(folder.run("assay verify --time-limit 20 r.json").status, 1);
}

TEST(FurtherRules, BothCheckersRejectASpoiltExport) {
  const TempFolder folder;
  for (const auto& [options, edit] : std::vector<std::pair<std::string, std::string>>{
           {"--coins 12 --uses 3", R"(s/"uses":3/"uses":2/)"},
           {"--coins 12 --uses 3 --fixed", R"(s/"uses":3/"uses":2/)"},
           {"--weights 1,2,3,5 --goal identify", "s/1,2,3,5/1,2,3,6/"},
           {"--coins 4 --kind light", R"(s/"full"/"full","ties":"arbitrary"/)"},
           {"--coins 6 --fakes 2 --kind opposed", R"(s/"full"/"full","sizes":"unknown"/)"},
           {"--coins 3 --kind light --truth '1 light'", R"(s/"outcome":"[<>]"/"outcome":"="/)"},
           {"--coins 3 --kind light --truth '1 light'", R"(/"answer"/s/\[1\]/[2]/)"},
           {"--coins 8 --fakes 4 --kind light --goal unequal:1", "s/unequal:1/equal:1/"},
           {"--coins 8 --fakes 4 --kind light --goal unequal:1", "s/unequal:1/unequal:2/"},
           {"--coins 6 --fakes 2 --kind light --goal fake", R"(s/"fake"/"fake:2"/)"},
           {"--coins 4 --fakes 2 --kind light --goal any",
            R"(s/"kind":"light"/"kind":"heavy"/)"}}) {
    output_of("assay solve -o r.json " + options, folder);
    output_of("sed -i '" + edit + "' r.json", folder);
    EXPECT_EQ(folder.run("assay-check r.json").status, 1) << options;
    EXPECT_EQ(folder.run("assay verify r.json").status, 1) << options;
  }
}

TEST(FurtherRules, VerifyNamesTheirFaults) {
  const auto findings = [](const std::string& options, const std::string& text) {
    return run("assay verify - " + options, text).out;
  };
  EXPECT_THAT(findings("--weights 1,2,3,5 --goal identify", "1 2 v 3\n2 3 v 4"),
              HasSubstr("is valid"));
  EXPECT_THAT(findings("--weights 1,2,3,5", "1 v 2"), HasSubstr("would not balance"));
  EXPECT_THAT(findings("--coins 3 --uses 1", "1 v 2\n1 v 3"),
              HasSubstr("line 2: coin 1 would be in more than the 1 weighing allowed"));
  EXPECT_THAT(findings("--coins 3 --kind light --ties arbitrary", "1 v 2"),
              HasSubstr("1 light and 3 light both give <"));
  EXPECT_THAT(findings("--coins 4 --fakes 2 --kind light --goal unequal:1",
                       "1 v 2\n < piles 1 and 2\n = piles 1 and 2\n > piles 1 and 2"),
              HasSubstr("but line 3 says piles 1 and 2"));
  const std::string court = "--coins 14 --fakes 0..14 --kind light --truth '1..7 light'";
  EXPECT_THAT(findings(court, "1 v 8\n8 2 3 v 1 9 10\n8..10 4..7 v 1..3 11..14"),
              HasSubstr("is valid"));
  EXPECT_THAT(findings(court, "1 < 8\n8 2 3 < 1 9 10\n8..10 4..7 < 1..3 11..14"),
              HasSubstr("is valid"));
  EXPECT_THAT(findings(court, "1 > 8\n8 2 3 < 1 9 10\n8..10 4..7 < 1..3 11..14"),
              Not(HasSubstr("is valid")));
}

TEST(FurtherRules, TablesAndCapacitiesTakeThem) {
  EXPECT_EQ(output_of("assay table --weights 1..9 --coins 4..9 --kind light --format bfile"),
            "4 2\n5 2\n6 2\n7 2\n8 2\n9 2\n");
  expect_refusal("assay table --weights 1..9 --coins 4..10", "is for 9 coins");
  EXPECT_EQ(run("assay capacity --uses 2 --kind light --weighings 5..7 --format bfile").out,
            "5 51\n6 73\n7 99\n");
  EXPECT_EQ(run("assay capacity --weights 1..30 --kind light --weighings 2..3 --format bfile").out,
            "2 9\n3 27\n");
  const TempFolder folder;
  const std::string stored =
      "assay table --coins 2..5 --uses 1 --store s --certificates --format csv";
  const std::string table = output_of(stored, folder);
  EXPECT_THAT(table, HasSubstr("5,0,never,never"));
  EXPECT_EQ(output_of(stored, folder), table);
  EXPECT_EQ(folder.run("find s -name '*.jsonl' | xargs assay-check").status, 0);
  EXPECT_THAT(output_of("assay table --coins 2..5 --uses 3 --store s --format csv", folder),
              HasSubstr("5,0,3,3"));
}

// The bound on tilts refutes 5 and 7 coins, but not 6.
TEST(FurtherRules, ACapacityDecidesEachCountThatCountingLeaves) {
  const TempFolder folder;
  EXPECT_THAT(folder
                  .run("assay capacity --fakes N-4 --uses 1 --reference 12 --weighings 4 --store s "
                       "--format csv")
                  .out,
              HasSubstr(",4,true,4\n"));
  EXPECT_THAT(output_of("cat s/*/*/w4/coins6-*.cell", folder), HasSubstr("search"));
}

TEST(FurtherRules, TheSearchForPilesHasAnEnd) {
  if (kSanitized) GTEST_SKIP() << "it takes all its steps";
  const Ran ran =
      run("assay solve --coins 600 --fakes 300 --kind light --goal unequal --weighings 1");
  EXPECT_EQ(ran.status, 3) << ran;
}

TEST(FurtherRules, PlayAndPicturesTakeThem) {
  EXPECT_THAT(run("assay play --coins 2 --kind light --ties arbitrary", "=\n<\n").out,
              AllOf(HasSubstr("contradicts"), HasSubstr("Answer: coin 1 is light")));
  EXPECT_THAT(run("assay play --coins 4 --fakes 2 --kind light --goal unequal:1", "<\n").out,
              HasSubstr("does not weigh the same as coin"));
  for (const std::string format : {"svg", "dot", "html", "latex"}) {
    EXPECT_THAT(
        output_of("assay solve --coins 4 --fakes 2 --kind light --goal unequal:1 --format " +
                  format),
        HasSubstr(format == "html" ? "does not weigh the same" : "piles"));
    EXPECT_THAT(
        output_of("assay solve --weights tin:2,lead:2 --truth '1 light' --format " + format),
        HasSubstr("tin"));
  }
}

TEST(FurtherRules, ExplainGivesTheirReasons) {
  EXPECT_THAT(output_of("assay explain --coins 100 --kind light --uses 2 --weighings 7"),
              HasSubstr("only 99 have"));
  EXPECT_THAT(output_of("assay explain --coins 4 --uses 1"),
              HasSubstr("allow at most 2 weighings"));
  EXPECT_THAT(output_of("assay explain --coins 4 --ties arbitrary"),
              HasSubstr("2 x 2 = 4 outcomes"));
  EXPECT_THAT(output_of("assay explain --weights 1,2,3 --kind light"),
              HasSubstr(R"("1 light"; "2 light")"));
  EXPECT_THAT(output_of("assay explain --coins 6 --truth '2 heavy'"),
              HasSubstr("So coin 2 is heavy."));
  EXPECT_THAT(output_of("assay explain --coins 1062 --fakes 2 --kind opposed --sizes unknown "
                        "--goal direction --weighings 4"),
              AllOf(HasSubstr("One strategy opens with"), Not(HasSubstr("Which openings"))));
}

}  // namespace
}  // namespace assay::testing
