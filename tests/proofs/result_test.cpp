// Exported results.
#include <fmt/format.h>

#include "search/runtime/result.hpp"
#include "tests/proofs/certify.hpp"
#include "tests/support/run.hpp"

namespace assay::testing {
namespace {

const std::string kThreeLightTree = R"({
  "format": "assay-result", "version": 1,
  "puzzle": {"coins": 3, "kind": "light"},
  "weighings": 1, "verdict": "feasible",
  "strategy": {
    "left": [1], "right": [2],
    "left_lighter": {"answer": {"heavy": [], "light": [1]}},
    "balanced": {"answer": {"heavy": [], "light": [3]}},
    "left_heavier": {"answer": {"heavy": [], "light": [2]}}
  }
})";

const std::string kThreeLightPlan = R"({
  "format": "assay-result", "version": 1,
  "puzzle": {"coins": 3, "kind": "light", "goal": "identify", "fixed": true},
  "weighings": 1, "verdict": "feasible",
  "plan": [{"left": [1], "right": [2]}],
  "decode": [{"outcomes": "<", "answer": {"fakes": [1]}},
             {"outcomes": "=", "answer": {"fakes": [3]}},
             {"outcomes": ">", "answer": {"fakes": [2]}}]
})";

TEST(Result, ATreeIsReplayed) {
  const std::string& tree = kThreeLightTree;
  EXPECT_TRUE(verified(tree, "a strategy finds each fake and its direction in 1 weighing."));
  EXPECT_TRUE(rejected(edited(tree, "[3]", "[2]"), R"(line 8: after "=", the answer is wrong)"));
  EXPECT_TRUE(rejected(edited(tree, R"("coins": 3)", R"("coins": 4)"), "no one answer fits"));
  EXPECT_TRUE(rejected(edited(tree, R"("weighings": 1)", R"("weighings": 0)"), "budget of 0"));
  EXPECT_TRUE(rejected(edited(tree, "[2],", "[2, 3],"), "the pans are unequal"));
  EXPECT_TRUE(rejected(edited(tree, "[2],", "[1],"), "on both pans"));
  EXPECT_TRUE(rejected(edited(tree, "[2],", "[4],"), "from 1 to 3"));
  EXPECT_TRUE(rejected(edited(tree, R"("balanced")", R"("level")"), "the branch is missing"));
  EXPECT_TRUE(rejected(edited(tree, R"("light"})", R"("light", "lies": 1})"), "no one answer"));
  EXPECT_TRUE(rejected(edited(tree, R"("light"})", R"("light", "fixed": true})"), "fixed plan"));
  EXPECT_TRUE(rejected(tree.substr(0, tree.size() - 1), "cut off"));
}

TEST(Result, TheOrderOfKeysDoesNotMatter) {
  const std::string sorted = R"({"format": "assay-result", "puzzle": {"coins": 2, "kind": "heavy"},
    "strategy": {"balanced": null, "left": [1],
                 "left_heavier": {"answer": {"heavy": [1], "light": []}},
                 "left_lighter": {"answer": {"heavy": [2], "light": []}}, "right": [2]},
    "verdict": "feasible", "version": 1, "weighings": 1})";
  EXPECT_TRUE(verified(sorted));
  EXPECT_TRUE(rejected(edited(sorted, R"("heavy": [2])", R"("heavy": [1])"), "answer is wrong"));
}

TEST(Result, WithoutAStrategyItProvesNothing) {
  EXPECT_TRUE(rejected(edited(kThreeLightTree, "feasible", "impossible"), "proves nothing"));
  EXPECT_TRUE(rejected(edited(kThreeLightTree, "feasible", "unknown"), "claims nothing"));
  EXPECT_TRUE(rejected(edited(kThreeLightTree, "strategy", "remarks"), "has no strategy"));
  EXPECT_TRUE(rejected(edited(kThreeLightTree, R"("strategy")", R"("strategy": null, "x")"),
                       "the branch is missing"));
}

TEST(Result, APlanAndItsDecodingAreReplayed) {
  const std::string& plan = kThreeLightPlan;
  EXPECT_TRUE(verified(plan, "a fixed plan finds each fake in 1 weighing."));
  EXPECT_TRUE(rejected(edited(plan, "[3]", "[1]"), R"(after "=", the answer is wrong)"));
  EXPECT_TRUE(rejected(edited(plan, R"("=")", R"("==")"), R"(no answer for the outcomes "=")"));
  EXPECT_TRUE(rejected(edited(plan, R"("=")", R"("<")"), "decoded twice"));
  EXPECT_TRUE(rejected(edited(plan, R"("weighings": 1)", R"("weighings": 0)"), "more than 0"));
  EXPECT_TRUE(rejected(edited(plan, "decode", "remarks"), R"("decode" is missing)"));
}

TEST(Result, AnAverageIsAddedUp) {
  const std::string with_average = edited(kThreeLightTree, R"("strategy")",
                                          R"("average": {"total": 3, "cases": 3}, "strategy")");
  EXPECT_TRUE(verified(with_average, "3/3 on average (not checked to be the least)"));
  EXPECT_TRUE(
      rejected(edited(with_average, R"("total": 3)", R"("total": 2)"), "takes 3 weighings"));
}

TEST(Result, EveryExportPasses) {
  for (const char* options :
       {"--coins 12", "--coins 13 --minimise average", "--coins 13 --reference 1 --fixed",
        "--coins 22 --fakes 2 --kind light", "--coins 5 --lies 1 --fixed",
        "--coins 100 --fakes 4 --kind light --goal genuine", "--coins 100 --goal direction",
        "--coins 10 --fakes 0..9 --kind light --goal detect", "--coins 7 --fakes 0..3 --goal count",
        "--group 4:0..1:heavy --group 4:1:light --pan-limit 2 --after '1 < 2' --goal identify"}) {
    const Ran ran = run(fmt::format("assay solve {} --format json | assay-check -", options));
    EXPECT_EQ(ran.status, 0) << options << ran;
  }
}

}  // namespace
}  // namespace assay::testing
