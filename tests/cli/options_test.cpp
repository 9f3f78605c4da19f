#include "tests/cli/checks.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/web/jobs/open_puzzle.hpp"

namespace assay::testing {
namespace {

TEST(Options, BadUsageGetsOneLineThatNamesTheCause) {
  expect_refusal("assay", "command is missing");
  expect_refusal("assay slove", "'slove'");
  expect_refusal("assay solve", "--coins");
  expect_refusal("assay solve --coin 12", "'--coin'");
  expect_refusal("assay solve --coins", "--coins");
  expect_refusal("assay solve --coins 12 3", "unexpected argument '3'");
  expect_refusal("assay solve --coins 12 --coins 13", "twice");
  expect_refusal("assay solve --coins -1", "less than 1");
  expect_refusal("assay solve --coins 1e3", "not a whole number");
  expect_refusal("assay solve --coins 12 --output --no-strategy", "--output");
  expect_refusal("assay solve --coins 12 --kind odd", "light, heavy");
  expect_refusal("assay solve --coins 12 --goal count:2", "genuine:K");
  expect_refusal("assay solve --coins 12 --fakes 3..2", "backwards");
  expect_refusal("assay solve --coins 12 --time-limit nan", "--time-limit");
  expect_refusal("assay solve --coins 12 -o tree.csv", "does not write csv");
  expect_refusal("assay solve --group 4:1", "SIZE:FAKES:WAY");
  expect_refusal("assay solve --group 4:1:light --coins 5", "groups hold 4");
  expect_refusal("assay solve --coins 12 --after '1 2 v 3 4'", "<, = or >");
  expect_refusal("assay solve --coins 12 --after '1 1 < 3 4'", "twice");
  expect_refusal("assay solve --coins 12 --after '1 2 < 3'", "unequal");
  expect_refusal("assay solve --coins 12 --method rotation --minimise average", "needs the search");
  expect_refusal("assay capacity", "--weighings");
  expect_refusal("assay table --coins 1-14 --weighings 3", "A..B");
  expect_refusal("assay table --coins 1,000 --weighings 3", "commas");
  expect_refusal("assay table --coins 3 --weighings 3 --shard 4/3", "I/N");
  expect_refusal("assay table --coins 3 --weighings 3 --certificates", "--store");
}

TEST(Options, RulesThatLeaveNoCaseAreBadInput) {
  expect_refusal("assay solve --coins 2 --fakes 3", "no case");
  expect_refusal("assay solve --coins 12 --after '1 < 2' --after '1 > 2'", "weighing 2");
}

TEST(Options, EveryCommandHasHelpWithExamples) {
  const std::string overview = output_of("assay --help");
  for (const std::string name : {"solve", "table", "capacity", "explain", "verify", "play"}) {
    EXPECT_THAT(overview, HasSubstr("  " + name + " "));
    const std::string help = output_of("assay " + name + " --help");
    EXPECT_THAT(help, HasSubstr("Examples:"));
    EXPECT_THAT(help, HasSubstr("--pan-limit C"));
    EXPECT_EQ(help, output_of("assay help " + name));
  }
  EXPECT_THAT(output_of("assay --version"), ::testing::MatchesRegex("assay [0-9.]+\n"));
}

TEST(Quote, KeepsTextAndDefusesTheRest) {
  EXPECT_EQ(formats::printable("pièce €"), "pièce €");
  EXPECT_EQ(formats::printable("\x1b[2J\n"), "\\x1b[2J\\x0a");
  EXPECT_EQ(formats::printable("\xc2\x9b"), "\\xc2\\x9b");
  EXPECT_EQ(formats::printable("a\xff\xe2\x82"), "a\\xff\\xe2\\x82");
  EXPECT_LT(formats::quote(std::string(1000, 'x')).size(), 70U);
  expect_refusal(R"(assay solve --coins $'\e[31m')", "\\x1b[31m");
}

}  // namespace
}  // namespace assay::testing
