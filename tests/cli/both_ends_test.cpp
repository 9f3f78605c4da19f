// What a search for the least budget leaves when it is stopped.
#include "tests/cli/checks.hpp"

namespace assay::testing {
namespace {

// Runs `command` with longer and longer limits, until the upper end has had time for a strategy.
Ran until_it_has(const std::string& words, const std::string& command, const TempFolder& folder) {
  for (int limit = 1;; limit *= 2) {
    Ran ran = folder.run(command + " --time-limit " + std::to_string(limit));
    if ((ran.out.find(words) != std::string::npos && ran.err.empty()) || limit > 60) return ran;
  }
}

TEST(BothEnds, TheBestStrategyIsWrittenAndVerifies) {
  if (kSanitized) GTEST_SKIP() << "the second for writing it is too short";
  for (const auto& [rules, key] :
       {std::pair("--coins 44 --fakes 0..3 --kind light --goal count", "\"best_strategy\": "),
        std::pair("--coins 10 --fakes 3 --kind light --fixed", "\"best_plan\": ")}) {
    const TempFolder folder;
    const Ran ran = until_it_has(key, std::string("assay solve --format json ") + rules, folder);
    EXPECT_EQ(ran.status, 3);
    EXPECT_THAT(ran.out,
                ::testing::AllOf(HasSubstr(R"("verdict": "unknown")"), HasSubstr(R"("at_most": )"),
                                 HasSubstr(key), Not(HasSubstr(R"("strategy")"))));
    folder.write("r.json", ran.out);
    EXPECT_EQ(folder.run("assay verify r.json").status, 0);
    EXPECT_EQ(folder.run("assay-check r.json").status, 1);
  }
}

TEST(BothEnds, AtMostDoesNotLoosenTheClaimOfAFeasibleResult) {
  const Ran ran = run(R"(assay solve --coins 12 --weighings 3 --format json |
                         sed 's/"weighings": 3,/"weighings": 2, "at_most": 3,/' | assay verify -)");
  EXPECT_EQ(ran.status, 1) << ran;
}

TEST(BothEnds, TheTextGivesTheInterval) {
  if (kSanitized) GTEST_SKIP() << "the second for writing it is too short";
  const Ran ran = until_it_has("19 to 20", "assay solve --coins 30" + kOpenRules, TempFolder());
  EXPECT_THAT(ran.out,
              HasSubstr("It takes 19 to 20 weighings.\n# This is the best that was found."));
}

TEST(BothEnds, AStrategyTooLargeToExportLeavesItsBudget) {
  const Ran ran = run("assay solve --format json $(yes -- '--group 3:0..1:light' | head -45)");
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(ran.out, ::testing::AllOf(HasSubstr(R"("at_most": )"), ::testing::EndsWith("\n}\n")));
  EXPECT_THAT(ran.err, HasSubstr("the best strategy was not written"));
}

TEST(Products, AreSolvedPlayedAndCertified) {
  const std::string groups = " $(yes -- '--group 3:0..1:light' | head -21) ";
  EXPECT_THAT(output_of("assay solve --certificate p.jsonl" + groups + "&& assay-check p.jsonl"),
              ::testing::AllOf(HasSubstr("Feasible in 27 weighings, and in no fewer"),
                               HasSubstr("verified")));
  EXPECT_THAT(output_of("assay solve --no-strategy --weighings 42 --after '1 < 4'" + groups),
              HasSubstr("Certainly fake: 1."));
  EXPECT_THAT(run("yes = | assay play --weighings 42" + groups).out, HasSubstr("Answer: "));
}

}  // namespace
}  // namespace assay::testing
