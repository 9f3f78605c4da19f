// A list of weights, as it comes from a word processor or another language.
#include "tests/cli/checks.hpp"

namespace assay::testing {
namespace {

std::string solved(const std::string& weights) {
  return output_of("assay solve --goal identify --format json --weights '" + weights + "'");
}

TEST(Weights, EverySpaceIsASpace) {
  const std::string clean = solved("1,2,3,5");
  EXPECT_THAT(clean, HasSubstr("feasible"));
  for (const std::string typed : {"1, 2, 3, 5", "1,\u00A02,\u202F3,\u30005", "\uFEFF1,\u200B2,3,5",
                                  "1 2\u00A03\t5", "1..3,\u00A05,"})
    EXPECT_EQ(solved(typed), clean) << typed;
  EXPECT_EQ(output_of("echo '{\"weights\": [1, \"\u00A02\", \"3 5\"], \"goal\": \"identify\"}' |"
                      "assay solve --puzzle - --format json"),
            clean);
  EXPECT_EQ(output_of("assay solve --coins '\u00A012' --after '1\u00A02 < 3\u20094'"),
            output_of("assay solve --coins 12 --after '1 2 < 3 4'"));
}

TEST(Weights, AMetalMayHaveSeveralWordsOfAnyScript) {
  const TempFolder folder;
  output_of(
      "assay solve --kind light --weights 'rose gold,rose\u00A0 gold,\u91D1:2' -o r.json "
      "--certificate c; assay-check r.json c; assay verify r.json",
      folder);
  EXPECT_THAT(folder.read("r.json"), HasSubstr(R"(["rose gold","rose gold",)"));
  EXPECT_THAT(folder.read("r.json"), HasSubstr(R"("coins":4)"));
  EXPECT_EQ(solved("\u00C9a,E\u0301a,\u00C9a"), solved("\u00C9a:3"));
}

// Version 1 took these for three metals.
TEST(Weights, AStoredResultKeepsItsMetals) {
  const std::string stored = "'" ASSAY_SOURCE_DIR "/tests/data/formats/v1/metals.json'";
  EXPECT_THAT(output_of("assay verify " + stored), HasSubstr("is valid"));
  EXPECT_EQ(output_of("assay solve --format json --puzzle " + stored), output_of("cat " + stored));
}

TEST(Weights, WhatHasTwoReadingsIsRefused) {
  const std::string solve = "assay solve --weights ";
  for (const std::string twins : {"\u00C9a,\u00E9a", "Gold,gold", "\uFF47old,gold",
                                  "\u0437\u043E\u043B,\u0417\u041E\u041B", "wei\u00DF,WEISS"})
    expect_refusal(solve + twins, "one metal?");
  expect_refusal(solve + "'rose gold'", "one coin or several?");
  expect_refusal(solve + "'gold silver:3'", "one coin or several?");
  expect_refusal(solve + "'1 500, 2 500'", "not a whole number");
  for (const std::string odd :
       {"\uFF11,\uFF12", "\u0661,\u0662", "\u00BD,1", "gold\uFF0Ctin", "\u22121"})
    expect_refusal(solve + odd, "neither a positive weight nor a word");
}

}  // namespace
}  // namespace assay::testing
