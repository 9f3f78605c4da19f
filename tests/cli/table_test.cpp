#include <fmt/format.h>

#include "tests/cli/checks.hpp"

namespace assay::testing {
namespace {

TEST(TableCommand, TheClassicTable) {
  const std::string csv =
      output_of("assay table --coins 1..14 --weighings 3 --reference 0,1 --format csv");
  EXPECT_THAT(csv, ::testing::StartsWith("coins,reference,weighings,verdict,reason\n"));
  for (int coins = 1; coins <= 14; ++coins) {
    const char* plain = coins <= 2    ? "impossible,inseparable"
                        : coins <= 12 ? "feasible,found"
                        : coins == 13 ? "impossible,search"
                                      : "impossible,counting";
    EXPECT_THAT(csv,
                HasSubstr(fmt::format("\n{0},0,3,{1}\n{0},1,3,{2}\n", coins, plain,
                                      coins <= 13 ? "feasible,found" : "impossible,counting")));
  }
}

TEST(TableCommand, GridsHaveARowForEachNumberOfCoins) {
  const std::string table = "assay table --coins 13,12..13 --weighings 3..4";
  EXPECT_THAT(output_of(table), HasSubstr("coins  3 weighings  4 weighings\n"
                                          "-----  -----------  -----------\n"
                                          "12     yes          yes\n"
                                          "13     no (search)  yes\n"));
  EXPECT_THAT(output_of(table + " --format markdown"),
              HasSubstr("\n| 13    | no (search) | yes         |\n"));
  EXPECT_THAT(output_of(table + " --format svg"), HasSubstr("</svg>"));
  EXPECT_THAT(output_of(table + " --format html"), HasSubstr("</html>"));
}

TEST(TableCommand, CellsWithoutACaseAreLeftOut) {
  const auto coins_of = [](const std::string& rules) {
    return output_of("assay table --coins 1..6 --weighings 3 --format csv " + rules +
                     " 2>/dev/null | tail -n +2 | cut -d, -f1 | xargs");
  };
  EXPECT_EQ(coins_of("--fakes 3 --kind light"), "3 4 5 6\n");
  EXPECT_EQ(coins_of("--after '1 2 = 3 4'"), "5 6\n");
}

TEST(TableCommand, IsTheSameOnAnyNumberOfThreads) {
  const std::string table =
      "assay table --coins 1..24 --fakes 2 --kind light --weighings 1..5 --threads ";
  const std::string alone = output_of(table + "1");
  EXPECT_EQ(output_of(table + "2"), alone);
  EXPECT_EQ(output_of(table + "8"), alone);
}

TEST(TableCommand, TheTimeLimitHoldsForEachCell) {
  const Ran ran =
      run("assay table --coins 3,30 --weighings 19 --time-limit 0.3 --format csv" + kOpenRules);
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(ran.out, HasSubstr("\n3,30,19,feasible,found\n30,30,19,unknown,stopped\n"));
  EXPECT_THAT(ran.err, HasSubstr("time limit"));
}

}  // namespace
}  // namespace assay::testing
